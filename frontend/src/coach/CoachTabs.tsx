import { t } from "../i18n";
import { Tabs } from "../ui/Tabs";
import "../history/sections.css";
import "./coach.css";

export function CoachTabs() {
  return (
    <Tabs
      label={t("common.coach")}
      links={[
        ["/insights", t("insights.title")],
        ["/practice", t("drills.title")],
      ]}
    />
  );
}
