import { useEffect, useRef } from "preact/hooks";
import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Schemas } from "../api/types";
import { Empty } from "../history/Sections";
import { t } from "../i18n";
import { formatRate, joinSentences } from "../i18n/format";
import { useLoad } from "../lib/async";
import { useTitle } from "../lib/router";
import { Bar, WinRates } from "../standings/WinRates";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Status";
import { CoachTabs } from "./CoachTabs";

type Insights = Schemas["Insights"];

const POLL_MS = 3000;
/** With fewer games than this, a result is given only as a count. */
const GAMES_FOR_A_RATE = 10;
const TONES = { better: "good", worse: "danger", unclear: "" };

function Habit({ habit, insights }: { habit: Schemas["Habit"]; insights: Insights }) {
  const { reason, moves, cost, trend, examples } = habit;
  const { games, games_needed_for_trends } = insights;
  return (
    <li class="card habit">
      <h3>{t(`insights.habits.${reason}`)}</h3>
      <p>
        {t("insights.cost", {
          moves,
          games,
          points: Number(((100 * cost) / games).toPrecision(2)),
        })}
      </p>
      <p class="note">
        {trend ? (
          <>
            <span class={`badge ${TONES[trend.direction]}`}>
              {t(`insights.trends.${trend.direction}`)}
            </span>{" "}
            {t("insights.trend", {
              earlier: formatRate(trend.earlier),
              recent: formatRate(trend.recent),
            })}
          </>
        ) : (
          t("insights.noTrend", { games: games_needed_for_trends })
        )}
      </p>
      <div class="row">
        {examples.map(({ game, version }, index) => (
          <a key={game} class="button" href={`/g/${game}?view=replay&at=${version}`}>
            {t("insights.example", { number: index + 1 })}
          </a>
        ))}
      </div>
    </li>
  );
}

function Habits({ insights }: { insights: Insights }) {
  return (
    <section class="stack">
      <div class="spread">
        <h2>{t("insights.habitsTitle")}</h2>
        <a class="button primary" href="/drills/next">
          {t("drills.start")}
          <Icon name="arrow" />
        </a>
      </div>
      {insights.habits.length ? (
        <ol class="columns">
          {insights.habits.map((habit) => (
            <Habit key={habit.reason} habit={habit} insights={insights} />
          ))}
        </ol>
      ) : (
        <p class="card">{t("insights.noHabits")}</p>
      )}
    </section>
  );
}

function Tells({ tells }: Pick<Insights, "tells">) {
  return (
    <section class="card stack">
      <h2>{t("insights.tellsTitle")}</h2>
      {!tells.length && <p class="note">{t("insights.noTells")}</p>}
      {tells.map(({ tell, rate, hard_rate, times, occasions }) => (
        <div key={tell}>
          <p>{t(`insights.tells.${tell}`, { times: Math.floor(10 * rate) })}</p>
          <p class="note">
            {t("insights.tellSample", { times, occasions, hard: formatRate(hard_rate) })}
          </p>
        </div>
      ))}
    </section>
  );
}

function Style({ insights }: { insights: Insights }) {
  return (
    <section class="card stack">
      <h2>{t("insights.styleTitle")}</h2>
      {(["bluffs", "challenges"] as const).map((name) => {
        const measured = insights[name];
        return (
          <div key={name}>
            <h3>{t(`insights.rates.${name}`)}</h3>
            {measured ? (
              <dl class="beside-hard">
                <dt>{t("terms.you")}</dt>
                <Bar rate={measured.rate} />
                <dt>{t("terms.levels.hard")}</dt>
                <Bar rate={measured.hard_rate} />
              </dl>
            ) : (
              <p class="note">{t("insights.tooFew")}</p>
            )}
          </div>
        );
      })}
      <p class="note">{t("insights.styleNote")}</p>
    </section>
  );
}

function Results({ by_cpu_level, by_table_size, by_preset }: Insights["results"]) {
  return (
    <div class="columns">
      <WinRates
        title={t("standings.byLevel")}
        rows={by_cpu_level}
        label={({ level }) => t(`terms.levels.${level}`)}
        least={GAMES_FOR_A_RATE}
      />
      <WinRates
        title={t("insights.bySize")}
        rows={by_table_size}
        label={({ seats }) => t("terms.players", { count: seats })}
        least={GAMES_FOR_A_RATE}
      />
      <WinRates
        title={t("standings.byPreset")}
        rows={by_preset}
        label={({ preset }) => t(`terms.presets.${preset}`)}
        least={GAMES_FOR_A_RATE}
      />
    </div>
  );
}

function Report({ insights }: { insights: Insights }) {
  const { games, pending, games_needed } = insights;
  const toPlay = games_needed - pending;
  return (
    <>
      <p class="note" role="status">
        {joinSentences([
          games ? t("insights.sample", { games }) : "",
          pending ? t("insights.pending", { games: pending }) : "",
          t("insights.private"),
        ])}
      </p>
      {games_needed ? (
        <Empty text={toPlay > 0 ? t("insights.needed", { games: toPlay }) : t("insights.soon")}>
          <a class="button primary" href="/new/computer">
            {t("home.computer")}
          </a>
          <a class="button" href="/practice">
            {t("insights.meanwhile")}
          </a>
        </Empty>
      ) : (
        <>
          <Habits insights={insights} />
          <div class="columns">
            <Tells tells={insights.tells} />
            <Style insights={insights} />
          </div>
        </>
      )}
      <Results {...insights.results} />
    </>
  );
}

export function InsightsPage() {
  useTitle(t("insights.title"));
  const { data, error, reload } = useLoad(() => dataOf(api.GET("/me/insights")), []);
  // A refresh that fails leaves what was there.
  const shown = useRef(data);
  shown.current = data ?? shown.current;
  useEffect(() => {
    if (!shown.current?.pending) return;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [data, error]);
  return (
    <div class="page list-page">
      <h1>{t("common.coach")}</h1>
      <CoachTabs />
      {shown.current ? (
        <Report insights={shown.current} />
      ) : (
        <Pending error={error} reload={reload} />
      )}
    </div>
  );
}
