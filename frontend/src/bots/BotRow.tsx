import type { ComponentChildren } from "preact";
import type { Schemas } from "../api/types";
import { t } from "../i18n";
import { labelled } from "./name";
import "./bots.css";

export type Bot = Schemas["Bot"];

export function BotRow({ bot, children }: { bot: Bot; children?: ComponentChildren }) {
  return (
    <li class="bot-row">
      <a href={`/u/${bot.id}`}>
        <bdi class="truncate">{labelled(bot.name, true)}</bdi>
        <span class={bot.online ? "badge good" : "badge"}>
          {t(bot.online ? "bots.online" : "bots.offline")}
        </span>
        {bot.rating !== null && <span class="badge">{bot.rating}</span>}
      </a>
      {children}
    </li>
  );
}
