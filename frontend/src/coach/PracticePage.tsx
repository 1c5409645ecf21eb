import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Schemas } from "../api/types";
import { Tile } from "../home/Tile";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { useLoad } from "../lib/async";
import { useTitle } from "../lib/router";
import { Pending } from "../ui/Status";
import { CoachTabs } from "./CoachTabs";

const ICONS = {
  when_to_challenge: "eye",
  wild_ones: "star",
  exact: "check",
  last_die: "heart",
} as const;

function describeQueue({ due, next_due_at }: Schemas["DrillProgress"]): string {
  if (due) return t("drills.due", { count: due });
  return next_due_at ? t("drills.nextDue", { when: formatDate(next_due_at) }) : t("drills.noneDue");
}

function Choices({ progress }: { progress: Schemas["DrillProgress"] }) {
  return (
    <>
      <div class="tiles">
        <a class="tile" href="/drills/next">
          <Tile icon="play" title={t("drills.start")} details={[describeQueue(progress)]} />
        </a>
        <a class="tile" href="/daily">
          <Tile icon="globe" title={t("daily.title")} details={[t("daily.detail")]} />
        </a>
      </div>
      <p class="note">{t("drills.how")}</p>
      <h2>{t("drills.byTheme")}</h2>
      <div class="tiles">
        {progress.themes.map(({ theme, ...counts }) => (
          <a key={theme} class="tile" href={`/drills/next?theme=${theme}`}>
            <Tile
              icon={ICONS[theme]}
              title={t(`drills.themes.${theme}`)}
              details={[t("drills.progress", counts)]}
            />
          </a>
        ))}
      </div>
    </>
  );
}

export function PracticePage() {
  useTitle(t("drills.title"));
  const { data, ...loading } = useLoad(() => dataOf(api.GET("/me/drills")), []);
  return (
    <div class="page list-page">
      <h1>{t("common.coach")}</h1>
      <CoachTabs />
      {data ? <Choices progress={data} /> : <Pending {...loading} />}
    </div>
  );
}
