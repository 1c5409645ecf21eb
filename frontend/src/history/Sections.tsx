import type { ComponentChildren } from "preact";
import { user } from "../api/client";
import { t } from "../i18n";
import { Cup } from "../ui/Dice";
import { Tabs } from "../ui/Tabs";
import "./sections.css";

/** Links between the reader's games, their profile and the leaderboard. */
export function Sections() {
  const links = [
    ["/history", t("common.history")],
    ...(user.value ? [[`/u/${user.value.id}`, t("history.myProfile")]] : []),
    ["/leaderboard", t("common.leaderboard")],
    ["/leaderboard/solo", t("solo.tab")],
    ["/tournaments", t("tournament.list")],
    ["/people", t("common.people")],
    ["/bots", t("bots.leaderboard")],
  ];
  return <Tabs label={t("history.sections")} links={links} />;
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
