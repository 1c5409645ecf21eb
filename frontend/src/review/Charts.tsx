import { useState } from "preact/hooks";
import type { Game, Review, Standing } from "../api/types";
import { seatLabel } from "../game/seats";
import { t } from "../i18n";
import { formatChance, formatList } from "../i18n/format";
import { percent } from "../lib/percent";
import { Probe } from "../ui/Probe";
import { ChanceBands, chanceBelow } from "./ChanceBands";

const MOST_TICKS = 8;

/** Every seat's dice and winning chance at one moment, which is also the graphs' legend. */
export function Standings({ game, standing }: { game: Game; standing: Standing }) {
  return (
    <ul class="standings">
      {standing.chances.map((chance, seat) => (
        <li key={seat} data-seat={seat}>
          <bdi class="seat-dot truncate">{seatLabel(game, seat)}</bdi>
          <span class="note">
            {standing.dice[seat] ? t("terms.dice", { count: standing.dice[seat] }) : t("table.out")}
          </span>
          <b>{formatChance(chance)}</b>
        </li>
      ))}
    </ul>
  );
}

/** One seat's dice after each round, as a column of that many blocks. */
function DiceStrip({ game, timeline, seat }: { game: Game; timeline: Standing[]; seat: number }) {
  const last = timeline.length - 1;
  const blocks = timeline.flatMap(({ dice }, at) =>
    Array.from({ length: dice[seat] ?? 0 }, (_, die) => {
      const [from, to] = [Math.max(0, at - 0.45), Math.min(last, at + 0.45)];
      return `M${from} ${game.dice - die}H${to}v-.76H${from}z`;
    }),
  );
  return (
    <svg
      class="dice-strip"
      data-seat={seat}
      viewBox={`0 0 ${last} ${game.dice}`}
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
      `${seatLabel(game, seat)} ${formatChance(chance)} (${t("terms.dice", { count: standing.dice[seat] ?? 0 })})`,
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
        <h3>{t("review.diceLeft")}</h3>
        {game.seats.map(({ seat }) => (
          <DiceStrip key={seat} game={game} timeline={timeline} seat={seat} />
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
