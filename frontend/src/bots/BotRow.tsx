import type { ComponentChildren } from "preact";
import type { Schemas } from "../api/types";
import { t } from "../i18n";
import { labelled } from "./name";
import "./bots.css";

export type Bot = Schemas["Bot"];

/** Whether a bot would answer an invitation. Null, for a person, shows nothing. */
export function Presence({ online }: { online: boolean | null }) {
  if (online === null) return null;
  return (
    <span class={online ? "badge good" : "badge"}>
      {t(online ? "bots.online" : "bots.offline")}
    </span>
  );
}

export function BotRow({ bot, children }: { bot: Bot; children?: ComponentChildren }) {
  return (
    <li class="bot-row">
      <a href={`/u/${bot.id}`}>
        <bdi class="truncate">{labelled(bot.name, true)}</bdi>
        <Presence online={bot.online} />
        {bot.rating !== null && <span class="badge">{bot.rating}</span>}
      </a>
      {children}
    </li>
  );
}
