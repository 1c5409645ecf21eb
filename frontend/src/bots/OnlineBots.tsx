import { api } from "../api/client";
import { dataOf } from "../api/http";
import { t } from "../i18n";
import { usePages } from "../ui/usePages";
import { type Bot, BotRow } from "./BotRow";

export function OnlineBots() {
  const { rows, list, footer } = usePages<Bot, HTMLUListElement>(({ cursor }) =>
    dataOf(api.GET("/bots", { params: { query: { cursor } } })),
  );
  return (
    <section class="card stack">
      <h2>{t("bots.onlineNow")}</h2>
      {rows && <p class="note">{t(rows.length ? "bots.howToInvite" : "bots.noneOnline")}</p>}
      <ul class="bots" ref={list}>
        {rows?.map((bot) => (
          <BotRow key={bot.id} bot={bot} />
        ))}
      </ul>
      {footer}
      <a class="button" href="/account">
        {t("bots.makeYourOwn")}
      </a>
    </section>
  );
}
