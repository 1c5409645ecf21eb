import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Game } from "../../api/types";
import type { Loaded } from "../../lib/async";
import { copy } from "../../lib/clipboard";
import { shortcutsOn, useKeys } from "../../lib/keys";
import { query } from "../../lib/router";
import { seatLabel } from "../../lib/seats";
import { Choice } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { ErrorNote } from "../../ui/Status";
import { Standings } from "../review/Charts";
import { AutoLabel, MoveNote } from "../review/MoveNote";
import type { MoveReview, Review } from "../shapes";
import { MoveList } from "./MoveList";
import { narrate } from "./narrate";
import type { Playback } from "./playback";
import { Stage } from "./Stage";
import { Transport } from "./Transport";
import { replayText } from "./text";
import "./replay.css";

const ALL_CUPS = -1;

interface Props {
  game: Game;
  playback: Playback;
  review: Loaded<Review>;
}

function Commentary({ game, playback, review, move }: Props & { move: MoveReview | undefined }) {
  const t = replayText.value;
  const step = playback.step.value;
  const standing = review.data?.timeline.findLast(({ version }) => version <= step.version);
  return (
    <section class="commentary" aria-label={t.commentary}>
      <div class="commentary-words" aria-live="polite" aria-atomic="true">
        <p class="commentary-head">{narrate(game, step)}</p>
        {step.auto && <AutoLabel />}
        {move &&
          (playback.knows(move.seat) ? (
            <MoveNote move={move} hindsight={playback.eyes.value === null} />
          ) : (
            <p class="note">{t.underCup}</p>
          ))}
      </div>
      {!move && standing && (
        <div>
          <p class="note">{t.chances}</p>
          <Standings game={game} standing={standing} />
        </div>
      )}
      <ErrorNote error={review.error} retry={review.reload} />
    </section>
  );
}

function Keys({ seats }: { seats: number }) {
  const { keys } = replayText.value;
  const rows = [
    ["← →", keys.move],
    ["P N", keys.round],
    ["Home End", keys.ends],
    ["Space", keys.play],
    [`0–${seats}`, keys.eyes],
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
  const t = replayText.value;
  const asked = query.value;
  useLayoutEffect(() => playback.follow(asked), [playback, asked]);
  useLayoutEffect(() => playback.run(), [playback]);
  useKeys((key) => playback.handleKey(key));
  const judged = useMemo(
    () => new Map(review.data?.moves.map((move) => [move.version, move])),
    [review.data],
  );
  const move = judged.get(playback.step.value.version);
  return (
    <div class="replay">
      <div class="replay-table">
        <Stage game={game} playback={playback} />
      </div>
      <Transport game={game} playback={playback} review={review.data} />
      <div class="replay-side">
        <Commentary game={game} playback={playback} review={review} move={move} />
        <MoveList game={game} playback={playback} judged={judged} />
      </div>
      <div class="replay-eyes">
        <Choice
          legend={t.eyes}
          options={[ALL_CUPS, ...game.seats.map(({ seat }) => seat)]}
          value={playback.eyes.value ?? ALL_CUPS}
          label={(seat) => (seat === ALL_CUPS ? t.allCups : <bdi>{seatLabel(game, seat)}</bdi>)}
          onChange={(seat) => {
            playback.eyes.value = seat === ALL_CUPS ? null : seat;
          }}
        />
      </div>
      <div class="replay-foot spread">
        {shortcutsOn.value && <Keys seats={game.seats.length} />}
        <button
          type="button"
          class="button quiet"
          onClick={() => copy(`${location.origin}/g/${game.id}${playback.address}`)}
        >
          <Icon name="link" />
          {t.copyMoment}
        </button>
      </div>
    </div>
  );
}
