import type { ComponentChildren } from "preact";
import { user } from "../../api/client";
import { common } from "../../i18n/common";
import { path } from "../../lib/router";
import { Cup } from "../../ui/Dice";
import { listText } from "./text";
import "../history.css";
import "./lists.css";

/** Links between the reader's games, their profile and the leaderboard. */
export function Sections() {
  const links = [
    ["/history", common.value.history],
    ...(user.value ? [[`/u/${user.value.id}`, listText.value.myProfile]] : []),
    ["/leaderboard", common.value.leaderboard],
  ];
  return (
    <nav class="tabs" aria-label={listText.value.sections}>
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
