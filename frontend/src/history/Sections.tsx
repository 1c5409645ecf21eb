import type { ComponentChildren } from "preact";
import { user } from "../api/client";
import { t } from "../i18n";
import { Cup } from "../ui/Dice";
import { type Tab, Tabs } from "../ui/Tabs";
import "./sections.css";

/** Links between the reader's games, their profile, their tournaments and their people. */
export function Sections() {
  const profile: Tab[] = user.value ? [[`/u/${user.value.id}`, t("history.myProfile")]] : [];
  const links: Tab[] = [
    ["/history", t("common.history")],
    ...profile,
    ["/tournaments", t("tournament.list")],
    ["/people", t("common.people")],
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
