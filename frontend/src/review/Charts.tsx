import { useState } from "preact/hooks";
import type { Game, Review, Standing } from "../api/types";
import { seatLabel } from "../game/seats";
import { t } from "../i18n";
import { formatChance, formatList } from "../i18n/format";
import { percent } from "../lib/percent";
import { Probe } from "../ui/Probe";
import { ChanceBands, chanceBelow } from "./ChanceBands";

const MOST_TICKS = 8;

/** What a seat had left to lose: its lives where there are any, or else its dice. */
const stakeOf = ({ lives, dice }: Standing, seat: number) => (lives ?? dice)[seat] ?? 0;

function describeStake(standing: Standing, seat: number): string {
  const count = stakeOf(standing, seat);
  return count ? t(standing.lives ? "terms.lives" : "terms.dice", { count }) : t("table.out");
}

/** Every seat's stake and winning chance at one moment, which is also the graphs' legend. */
export function Standings({ game, standing }: { game: Game; standing: Standing }) {
  return (
    <ul class="standings">
      {standing.chances.map((chance, seat) => (
        <li key={seat} data-seat={seat}>
          <bdi class="seat-dot truncate">{seatLabel(game, seat)}</bdi>
          <span class="note">{describeStake(standing, seat)}</span>
          <b>{formatChance(chance)}</b>
        </li>
      ))}
    </ul>
  );
}

/** One seat's dice or lives after each round, as a column of that many blocks. */
function StakeStrip({ timeline, seat }: { timeline: Standing[]; seat: number }) {
  const last = timeline.length - 1;
  const most = stakeOf(timeline[0] as Standing, seat);
  const blocks = timeline.flatMap((standing, at) =>
    Array.from({ length: stakeOf(standing, seat) }, (_, die) => {
      const [from, to] = [Math.max(0, at - 0.45), Math.min(last, at + 0.45)];
      return `M${from} ${most - die}H${to}v-.76H${from}z`;
    }),
  );
  return (
    <svg
      class="stake-strip"
      data-seat={seat}
      viewBox={`0 0 ${last} ${most}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={blocks.join("")} />
    </svg>
  );
}

/** Winning chances and dice over the game, on one axis of rounds. Needs a finished round. */
export function Charts({ game, review }: { game: Game; review: Review }) {
  const { timeline, turning_points } = review;
  const last = timeline.length - 1;
  const [index, setIndex] = useState(turning_points[0]?.round ?? last);
  const standing = timeline[index] as Standing;
  const moment = index ? t("review.after", { round: standing.round }) : t("review.start");
  const spoken = standing.chances.map(
    (chance, seat) =>
      `${seatLabel(game, seat)} ${formatChance(chance)} (${describeStake(standing, seat)})`,
  );
  const tickEvery = Math.ceil(last / MOST_TICKS);
  return (
    <section class="card charts">
      <h2>{t("review.chances")}</h2>
      <div class="charts-plot">
        <div class="charts-chances" aria-hidden="true">
          <ChanceBands timeline={timeline} placeOf={({ round }) => round / last} />
          {turning_points.map(({ round, seat }, number) => {
            const then = timeline[round] as Standing;
            const middle = chanceBelow(then, seat) + (then.chances[seat] ?? 0) / 2;
            const style = { left: percent(round / last), bottom: percent(middle) };
            return (
              <span key={round} class="turning-number" style={style}>
                {number + 1}
              </span>
            );
          })}
        </div>
        <p class="charts-axis" aria-hidden="true">
          <span>{t("review.roundAxis")}</span>
          {timeline.map(
            ({ round }) =>
              round % tickEvery === 0 &&
              round > 0 && (
                <span
                  key={round}
                  data-crowded={round / last < 0.2}
                  style={{ left: percent(round / last) }}
                >
                  {round}
                </span>
              ),
          )}
        </p>
        <h3>{standing.lives ? t("review.livesLeft") : t("review.diceLeft")}</h3>
        {game.seats.map(({ seat }) => (
          <StakeStrip key={seat} timeline={timeline} seat={seat} />
        ))}
        <Probe
          label={t("review.chances")}
          index={index}
          last={last}
          spoken={formatList([moment, ...spoken])}
          onChange={setIndex}
        />
      </div>
      <div class="charts-readout">
        <h3>{moment}</h3>
        <Standings game={game} standing={standing} />
        <p class="note">{t("review.chancesNote")}</p>
      </div>
    </section>
  );
}
