import { useState } from "preact/hooks";
import type { RatingChange, Schemas } from "../api/types";
import { t } from "../i18n";
import { formatDate, formatDay, formatList, signed } from "../i18n/format";
import { percent } from "../lib/percent";
import { range } from "../lib/range";
import { Icon } from "../ui/Icon";
import { Probe } from "../ui/Probe";

const GRID_STEPS = [10, 25, 50, 100, 250, 500, 1000];
const MOST_GRID_LINES = 4;

/** Round ratings to draw lines at, with the lowest and highest of `ratings` between them. */
function gridFor(ratings: number[]): number[] {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const step = GRID_STEPS.find((size) => size * MOST_GRID_LINES >= high - low) ?? high - low;
  return range(Math.floor(low / step), Math.floor(high / step) + 1).map((line) => line * step);
}

type Change = RatingChange | Schemas["SoloChange"];

const describeGame = (game: Change) =>
  "place" in game
    ? t("standings.placed", game)
    : t("solo.result", { won: game.won, level: t(`terms.levels.${game.level}`) });

/** A rating after each game of `history`, which has at least one, and before the first. */
export function RatingGraph({ label, history }: { label: string; history: Change[] }) {
  const first = history[0] as Change;
  const ratings = [first.rating - first.change, ...history.map(({ rating }) => rating)];
  const last = history.length;
  const [index, setIndex] = useState(last);
  const grid = gridFor(ratings);
  const [bottom, top] = [Math.min(...grid), Math.max(...grid)];
  const depth = (rating: number) => (top - rating) / (top - bottom);
  const line = ratings.map((rating, at) => `${at / last},${depth(rating)}`).join(" ");
  const rating = ratings[index] ?? 0;
  const after = history[index - 1];
  const about = after ? `${describeGame(after)} · ${formatDate(after.at)}` : t("standings.before");
  return (
    <div class="rating-graph">
      <div class="rating-plot">
        {grid.map((mark) => (
          <span
            key={mark}
            class="rating-mark"
            aria-hidden="true"
            style={{ top: percent(depth(mark)) }}
          >
            <span>{mark}</span>
          </span>
        ))}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,1 ${line} 1,1`} />
          <polyline points={line} />
        </svg>
        <i style={{ left: percent(index / last), top: percent(depth(rating)) }} />
        <Probe
          label={label}
          index={index}
          last={last}
          spoken={formatList([rating, ...(after ? [signed(after.change)] : []), about])}
          onChange={setIndex}
        />
      </div>
      <p class="rating-days note" aria-hidden="true">
        <span>{formatDay(first.at)}</span>
        <span>{formatDay(history.at(-1)?.at ?? first.at)}</span>
      </p>
      <div class="rating-readout">
        <p>
          <b>{rating}</b>{" "}
          {after && (
            <span class={after.change < 0 ? "badge danger" : "badge good"}>
              {signed(after.change)}
            </span>
          )}{" "}
          <span class="note">{about}</span>
        </p>
        {after && (
          <a class="button quiet" href={`/g/${after.game}`}>
            <Icon name="play" />
            {t("standings.replay")}
          </a>
        )}
      </div>
    </div>
  );
}
