import { useMemo } from "preact/hooks";
import { api } from "../api/client";
import { witnessed } from "../api/fairness";
import type { Game } from "../api/types";
import { type Loaded, useLoad } from "../lib/async";
import { query, useTitle } from "../lib/router";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Status";
import { DiceCheck } from "./check/DiceCheck";
import { checkText } from "./check/text";
import { verify } from "./check/verify";
import { GameHeader } from "./GameHeader";
import { type GameRecord, loadRecord } from "./record";
import { Playback } from "./replay/playback";
import { Replay } from "./replay/Replay";
import { stepsOf } from "./replay/steps";
import { ReviewView } from "./review/ReviewView";
import type { Review } from "./shapes";
import { pastText } from "./text";
import "./history.css";

const VIEWS = ["replay", "review", "dice"] as const;

function Views({ record, review }: { record: GameRecord; review: Loaded<Review> }) {
  const t = pastText.value;
  const { game, events } = record;
  const view = VIEWS.find((name) => name === query.value.get("view")) ?? "replay";
  useTitle(t.views[view]);
  const playback = useMemo(() => new Playback(stepsOf(events), game.seats.length), [record]);
  const findings = useMemo(
    () => verify(game.id, events, witnessed.get(game.id), game.my_seats.length > 0),
    [record],
  );
  if (!playback.steps.length) return <p class="card lead">{t.neverStarted}</p>;
  const failed = findings.overall === "failed";
  return (
    <>
      <nav class="tabs" aria-label={t.viewsLabel}>
        {VIEWS.map((name) => (
          <a
            key={name}
            href={`/g/${game.id}?view=${name}`}
            aria-current={name === view ? "page" : undefined}
          >
            {t.views[name]}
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
          {checkText.value.titles.failed}
        </p>
      )}
      {view === "replay" && <Replay game={game} playback={playback} review={review} />}
      {view === "review" &&
        (review.data ? <ReviewView game={game} review={review.data} /> : <Pending {...review} />)}
      {view === "dice" && <DiceCheck game={game.id} findings={findings} />}
    </>
  );
}

/** A game that is over: its replay, its review and the check of its dice. */
export function PastGamePage({ game }: { game: Game }) {
  const { data: record, ...loading } = useLoad(() => loadRecord(game), [game.id, game.status]);
  const review = useLoad(() => api<Review>("GET", `/games/${game.id}/review`), [game.id]);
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
