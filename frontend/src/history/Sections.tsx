import type { ComponentChildren } from "preact";
import { user } from "../api/client";
import { t } from "../i18n";
import { path } from "../lib/router";
import { Cup } from "../ui/Dice";
import "../ui/tabs.css";
import "./sections.css";

/** Links between the reader's games, their profile and the leaderboard. */
export function Sections() {
  const links = [
    ["/history", t("common.history")],
    ...(user.value ? [[`/u/${user.value.id}`, t("history.myProfile")]] : []),
    ["/leaderboard", t("common.leaderboard")],
    ["/tournaments", t("tournament.list")],
    ["/people", t("common.people")],
    ["/bots", t("bots.leaderboard")],
  ];
  return (
    <nav class="tabs" aria-label={t("history.sections")}>
      {links.map(([href, label]) => (
        <a key={href} href={href} aria-current={path.value === href ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

export function Empty({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="card list-empty">
      <Cup seat={0} count={0} />
      <p class="lead">{text}</p>
      {children}
    </div>
  );
}
