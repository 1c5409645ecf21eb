import { useLayoutEffect } from "preact/hooks";
import { api } from "../api/client";
import { hasCode } from "../api/errors";
import { dataOf } from "../api/http";
import type { Schemas } from "../api/types";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { type Loaded, useLoad } from "../lib/async";
import { useRemembered } from "../lib/place";
import { navigate, query } from "../lib/router";
import { GuardedButton } from "../ui/GuardedButton";
import { Icon } from "../ui/Icon";
import { NotFound } from "../ui/NotFound";
import { Pending } from "../ui/Status";
import { DrillTable } from "./DrillTable";

export function Waiting({ error, reload }: Omit<Loaded<unknown>, "data">) {
  if (hasCode(error, "not_found", "invalid")) return <NotFound help={t("drills.gone")} />;
  return (
    <div class="page narrow">
      <Pending error={error} reload={reload} />
    </div>
  );
}

/** Moves on to the drill's own address, so that a reload keeps the position. */
export function NextDrillPage() {
  const theme = (query.value.get("theme") ?? undefined) as Schemas["Theme"] | undefined;
  const { data, ...loading } = useLoad(
    () => dataOf(api.GET("/me/drills/next", { params: { query: { theme } } })),
    [theme],
  );
  useLayoutEffect(() => {
    if (data) navigate(`/drills/${data.id}${location.search}`, { replace: true });
  }, [data]);
  return <Waiting {...loading} />;
}

function titleOf({ theme, grade }: Schemas["Drill"]): string {
  if (!theme || !grade) return t("drills.ownMistake");
  return t("drills.graded", { theme: t(`drills.themes.${theme}`), grade });
}

function describeReturn({ due_at, judgement }: Schemas["DrillAnswer"]): string {
  if (due_at) return t("drills.returns", { when: formatDate(due_at) });
  return t(judgement === "good" ? "drills.learnt" : "drills.notCounted");
}

export function DrillPage({ id }: { id: string }) {
  const params = { path: { id } };
  const { data: drill, ...loading } = useLoad(
    () => dataOf(api.GET("/drills/{id}", { params })),
    [id],
  );
  const [answer, setAnswer] = useAnswer<Schemas["DrillAnswer"]>();
  if (!drill) return <Waiting {...loading} />;
  return (
    <DrillTable
      title={titleOf(drill)}
      view={drill.view}
      judged={answer}
      onAnswer={(body) => dataOf(api.POST("/drills/{id}/answer", { params, body })).then(setAnswer)}
      back={["/practice", t("drills.title")]}
    >
      {answer && <p class="note">{describeReturn(answer)}</p>}
      <div class="actions">
        <GuardedButton
          class="button primary"
          onPress={() => navigate(`/drills/next${location.search}`, { replace: true })}
        >
          {t("drills.next")}
          <Icon name="arrow" />
        </GuardedButton>
        {answer?.game && (
          <GuardedButton
            class="button"
            onPress={() => navigate(`/g/${answer.game}?view=replay&at=${answer.version}`)}
          >
            {t("drills.seeGame")}
          </GuardedButton>
        )}
      </div>
    </DrillTable>
  );
}

/** Any move of a game that is over, to be made again. */
export function RetryPage({ id, version }: { id: string; version: number }) {
  const params = { path: { id, version } };
  const { data, ...loading } = useLoad(
    () => dataOf(api.GET("/games/{id}/review/{version}/retry", { params })),
    [id, version],
  );
  const [answer, setAnswer] = useAnswer<Schemas["JudgedMove"]>();
  if (!data) return <Waiting {...loading} />;
  return (
    <DrillTable
      title={t("drills.retry")}
      view={data.view}
      judged={answer}
      onAnswer={(body) =>
        dataOf(api.POST("/games/{id}/review/{version}/retry", { params, body })).then(setAnswer)
      }
      back={[`/g/${id}?view=review`, t("table.review")]}
    >
      <div class="actions">
        <GuardedButton class="button primary" onPress={() => setAnswer(null)}>
          {t("drills.another")}
        </GuardedButton>
        <GuardedButton
          class="button"
          onPress={() => navigate(`/g/${id}?view=replay&at=${version}`)}
        >
          {t("drills.seeGame")}
        </GuardedButton>
      </div>
    </DrillTable>
  );
}

/** An answer that Back and a reload keep. One that comes after the page was left is dropped. */
function useAnswer<T>(): [T | null, (answer: T | null) => void] {
  const [answer, setAnswer] = useRemembered<T | null>("answer", null);
  const here = location.pathname;
  return [answer, (given) => location.pathname === here && setAnswer(given)];
}
