import type { ComponentChildren } from "preact";
import type { Person } from "../api/types";
import { Presence } from "../bots/BotRow";
import { labelled } from "../bots/name";
import { t } from "../i18n";
import "./people.css";

/** A player in a list. Names are not unique, so it gives their rating and leads to their profile. */
export function PersonRow({ person, children }: { person: Person; children: ComponentChildren }) {
  return (
    <li class="person">
      <a href={`/u/${person.id}`}>
        <bdi class="truncate">{labelled(person.name, person.bot)}</bdi>
        <Presence online={person.online} />
        {person.guest && <span class="badge">{t("people.guest")}</span>}
        {person.rating !== null && (
          <span class="badge">
            <span class="sr-only">{t("standings.rating")} </span>
            {person.rating}
          </span>
        )}
      </a>
      {children}
    </li>
  );
}
