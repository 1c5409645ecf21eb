import { useMemo } from "preact/hooks";
import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Game, Review } from "../api/types";
import { DiceCheck } from "../fairness/DiceCheck";
import { verify } from "../fairness/verify";
import { witnessed } from "../fairness/witness";
import { t } from "../i18n";
import { type Loaded, useLoad } from "../lib/async";
import { query, useTitle } from "../lib/router";
import { ReviewView } from "../review/ReviewView";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Status";
import { GameHeader } from "./GameHeader";
import { Playback } from "./playback";
import { Replay } from "./Replay";
import { type GameRecord, loadRecord } from "./record";
import { stepsOf } from "./steps";
import "./past-game.css";
import "../ui/tabs.css";

const VIEWS = ["replay", "review", "dice"] as const;

function Views({ record, review }: { record: GameRecord; review: Loaded<Review> }) {
  const { game, events } = record;
  const view = VIEWS.find((name) => name === query.value.get("view")) ?? "replay";
  useTitle(t(`past.views.${view}`));
  const playback = useMemo(() => new Playback(stepsOf(record), game.seats.length), [record]);
  const findings = useMemo(
    () => verify(game.id, events, witnessed.get(game.id), game.my_seats.length > 0),
    [record],
  );
  if (!playback.steps.length) {
    return (
      <div class="card spread">
        <p class="lead">{t("past.neverStarted")}</p>
        <a class="button primary" href="/">
          {t("common.home")}
        </a>
      </div>
    );
  }
  const failed = findings.overall === "failed";
  return (
    <>
      <nav class="tabs" aria-label={t("past.viewsLabel")}>
        {VIEWS.map((name) => (
          <a
            key={name}
            href={`/g/${game.id}?view=${name}`}
            aria-current={name === view ? "page" : undefined}
          >
            {t(`past.views.${name}`)}
            {name === "dice" && (
              <span class="tab-outcome" data-outcome={findings.overall}>
                <Icon name={failed ? "close" : "shield"} />
              </span>
            )}
          </a>
        ))}
      </nav>
      {failed && view !== "dice" && (
        <p class="notice danger" role="alert">
          {t("check.titles.failed")}
        </p>
      )}
      {view === "replay" && <Replay game={game} playback={playback} review={review} />}
      {view === "review" &&
        (review.data ? (
          <ReviewView game={game} review={review.data} steps={playback.steps} />
        ) : (
          <Pending {...review} />
        ))}
      {view === "dice" && <DiceCheck game={game.id} findings={findings} />}
    </>
  );
}

/** A game that is over: its replay, its review and the check of its dice. */
export function PastGamePage({ game }: { game: Game }) {
  const { data: record, ...loading } = useLoad(() => loadRecord(game), [game.id, game.status]);
  const review = useLoad(
    () => dataOf(api.GET("/games/{id}/review", { params: { path: { id: game.id } } })),
    [game.id],
  );
  return (
    <div class="page past-game">
      {record ? (
        <>
          <GameHeader record={record} mayRematch={game.my_seats.length > 0} />
          <Views record={record} review={review} />
        </>
      ) : (
        <Pending {...loading} />
      )}
    </div>
  );
}
