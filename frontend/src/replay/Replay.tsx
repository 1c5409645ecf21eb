import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Game, MoveReview, Review } from "../api/types";
import { SeatPicker } from "../game/SeatPicker";
import { t } from "../i18n";
import type { Loaded } from "../lib/async";
import { copy } from "../lib/clipboard";
import { shortcutsOn, useKeys } from "../lib/keys";
import { query } from "../lib/router";
import { Standings } from "../review/Charts";
import { CloserLook } from "../review/CloserLook";
import { MoveNote, TryAgain } from "../review/MoveNote";
import { Transcript } from "../talk/Bubble";
import { Icon } from "../ui/Icon";
import { ErrorNote } from "../ui/Status";
import { MoveList } from "./MoveList";
import { narrate } from "./narrate";
import type { Playback } from "./playback";
import { Stage } from "./Stage";
import { Transport } from "./Transport";
import "./replay.css";

interface Props {
  game: Game;
  playback: Playback;
  review: Loaded<Review>;
}

function Commentary({ game, playback, review, move }: Props & { move: MoveReview | undefined }) {
  const step = playback.step.value;
  const standing = review.data?.timeline.findLast(({ version }) => version <= step.version);
  return (
    <section class="commentary" aria-label={t("replay.commentary")}>
      <div class="commentary-words" aria-live="polite" aria-atomic="true">
        <p class="commentary-head">{narrate(game, step)}</p>
        <Transcript game={game} during={step.said} />
        {move &&
          (playback.knows(move.seat) ? (
            <MoveNote move={move} hindsight={playback.eyes.value === null} />
          ) : (
            <p class="note">{t("replay.underCup")}</p>
          ))}
      </div>
      {move && playback.knows(move.seat) && <TryAgain game={game} move={move} />}
      {move && playback.knows(move.seat) && (
        <CloserLook game={game} move={move} name="closer" withTerms />
      )}
      {!(move && playback.knows(move.seat)) && standing && (
        <div>
          <p class="note">{t("replay.chances")}</p>
          <Standings game={game} standing={standing} />
        </div>
      )}
      <ErrorNote error={review.error} retry={review.reload} />
    </section>
  );
}

function Keys({ seats }: { seats: number }) {
  const rows = [
    ["← →", t("replay.keys.move")],
    ["P N", t("replay.keys.round")],
    ["Home End", t("replay.keys.ends")],
    ["Space", t("replay.keys.play")],
    [`0–${seats}`, t("replay.keys.eyes")],
  ] as const;
  return (
    <ul class="replay-keys note">
      {rows.map(([names, action]) => (
        <li key={names}>
          {names.split(" ").map((name) => (
            <kbd key={name}>{name}</kbd>
          ))}
          {action}
        </li>
      ))}
    </ul>
  );
}

export function Replay({ game, playback, review }: Props) {
  const asked = query.value;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    playback.follow(asked);
    // The review's link to this move has gone, and the keyboard's place with it.
    if (!asked.has("at")) return;
    root.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [playback, asked]);
  useLayoutEffect(() => playback.run(), [playback]);
  useKeys((key) => playback.handleKey(key));
  const judged = useMemo(
    () => new Map(review.data?.moves.map((move) => [move.version, move])),
    [review.data],
  );
  const move = judged.get(playback.step.value.version);
  return (
    <div ref={root} class="replay" tabIndex={-1}>
      <div class="replay-table">
        <Stage game={game} playback={playback} />
      </div>
      <Transport playback={playback} review={review.data} />
      <SeatPicker
        game={game}
        legend={t("replay.eyes")}
        all={t("replay.allCups")}
        value={playback.eyes.value}
        onChange={(seat) => {
          playback.eyes.value = seat;
        }}
      />
      <div class="replay-side">
        <Commentary game={game} playback={playback} review={review} move={move} />
        <MoveList game={game} playback={playback} judged={judged} />
      </div>

      <div class="replay-foot spread">
        {shortcutsOn.value && <Keys seats={game.seats.length} />}
        <button
          type="button"
          class="button quiet"
          onClick={() => copy(`${location.origin}/g/${game.id}${playback.address}`)}
        >
          <Icon name="link" />
          {t("replay.copyMoment")}
        </button>
      </div>
    </div>
  );
}
