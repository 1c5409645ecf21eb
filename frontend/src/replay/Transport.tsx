import type { Review } from "../api/types";
import { t } from "../i18n";
import { formatList } from "../i18n/format";
import { shortcutsOn } from "../lib/keys";
import { percent } from "../lib/percent";
import { ChanceBands } from "../review/ChanceBands";
import { Glyph } from "../review/MoveNote";
import { Icon, type IconName } from "../ui/Icon";

import type { Playback } from "./playback";
import "../ui/probe.css";

interface Props {
  playback: Playback;
  review: Review | undefined;
}

/** A slider over a small graph of the winning chances, with a tick for each round. */
function Scrubber({ playback, review }: Props) {
  const { steps, last } = playback;
  const index = playback.index.value;
  const places = new Map(steps.map(({ version }, at) => [version, at]));
  const placeOf = ({ version }: { version: number }) => (places.get(version) ?? 0) / last;
  const told = ({ version }: { version: number }) => playback.tells(places.get(version) ?? 0);
  const mistakes = review?.moves.filter(
    (move) => move.judgement === "mistake" && playback.knows(move.seat) && told(move),
  );
  return (
    <>
      <div class="scrubber-marks" aria-hidden="true">
        {mistakes?.map((move) => (
          <span key={move.version} style={{ left: percent(placeOf(move)) }}>
            <Glyph judgement="mistake" />
          </span>
        ))}
      </div>
      <div class="scrubber">
        <div class="scrubber-track" aria-hidden="true">
          {review && playback.eyes.value === null && (
            <ChanceBands timeline={review.timeline} placeOf={placeOf} />
          )}
          {steps.map(
            (step, at) =>
              step.kind === "deal" &&
              at > 0 && <i key={step.version} style={{ left: percent(at / last) }} />,
          )}
          <b style={{ left: percent(index / last) }} />
        </div>
        <input
          type="range"
          class="overlay-slider"
          min={0}
          max={last}
          value={index}
          aria-label={t("replay.position")}
          aria-valuetext={formatList([
            t("replay.step", { step: index + 1, steps: last + 1 }),
            t("terms.round", { number: playback.step.value.round }),
          ])}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
          onKeyDown={(event) => {
            // Page shortcuts leave inputs alone, but a slider has no use for these keys.
            const plain = !(
              event.ctrlKey ||
              event.metaKey ||
              event.altKey ||
              event.key.startsWith("Arrow")
            );
            if (shortcutsOn.value && plain && playback.handleKey(event.key.toLowerCase()))
              event.preventDefault();
          }}
        />
      </div>
    </>
  );
}

export function Transport({ playback, review }: Props) {
  const playing = playback.playing.value;
  const atStart = playback.index.value === 0;
  const atEnd = playback.index.value === playback.last;
  // Not `disabled`, which would drop the keyboard's focus at either end of the game.
  const button = (label: string, icon: IconName, spent: boolean, press: () => void) => (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-disabled={spent}
      title={label}
      onClick={press}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <section class="transport" aria-label={t("replay.controls")}>
      <Scrubber playback={playback} review={review} />
      <div class="transport-buttons">
        {button(t("replay.previousRound"), "first", atStart, () => playback.previousRound())}
        {button(t("replay.previous"), "previous", atStart, () => playback.moveBy(-1))}
        <button
          type="button"
          class="button primary"
          aria-label={playing ? t("replay.pause") : t("replay.play")}
          onClick={() => playback.toggle()}
        >
          <Icon name={playing ? "pause" : "play"} />
        </button>
        {button(t("replay.next"), "next", atEnd, () => playback.moveBy(1))}
        {button(t("replay.nextRound"), "last", atEnd, () => playback.nextRound())}
        <button
          type="button"
          class="button quiet"
          aria-label={t("replay.speed", { speed: playback.speed.value })}
          onClick={() => playback.changeSpeed()}
        >
          {playback.speed.value}×
        </button>
      </div>
    </section>
  );
}
