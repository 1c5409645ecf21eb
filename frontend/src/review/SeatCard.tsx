import type { Game, SeatReview } from "../api/types";
import { seatLabel } from "../game/seats";
import { describePlace } from "../game/story";
import { t } from "../i18n";
import { formatRate, signed } from "../i18n/format";
import { percent } from "../lib/percent";
import { Cup } from "../ui/Dice";
import { Glyph } from "./MoveNote";

export const PARTS = ["decisions", "gifts", "outplay", "luck"] as const;
// In winning chance: bars are never drawn to a finer scale than this.
const LEAST_SCALE = 0.1;

function summarise(summary: SeatReview): string {
  const { moves, decided_by: part } = summary;
  if (!moves) return t("review.summaries.none");
  if (!part) return t("review.summaries.even");
  return t(`review.summaries.${part}`, { gained: summary[part] > 0 });
}

/** The largest bar on any card, so that all cards share one scale. */
export const longestBar = (seats: SeatReview[]) =>
  Math.max(LEAST_SCALE, ...seats.flatMap((seat) => PARTS.map((part) => Math.abs(seat[part]))));

interface Props {
  game: Game;
  summary: SeatReview;
  scale: number;
}

export function SeatCard({ game, summary, scale }: Props) {
  const { seat, accuracy } = summary;
  const place = describePlace(game, seat);
  const won = seat === game.winner && !game.seats[seat]?.forfeited;
  const judged = [
    ["good", summary.good],
    ["doubtful", summary.doubtful],
    ["mistake", summary.mistakes],
  ] as const;
  const tallies = [
    [t("review.bluffs"), summary.bluffs, summary.calls],
    [t("review.challenges"), summary.challenges_won, summary.challenges],
    [t("review.exacts"), summary.exacts_won, summary.exacts],
  ] as const;
  return (
    <li class="card seat-card" data-seat={seat}>
      <div class="seat-card-head">
        <Cup seat={seat} />
        <div>
          <h3 class="truncate">
            <bdi>{seatLabel(game, seat)}</bdi>
          </h3>
          {place && <span class={won ? "badge warn" : "badge"}>{place}</span>}
        </div>
        <p class="accuracy" style={{ "--share": percent(accuracy ?? 0) }}>
          <b>{formatRate(accuracy)}</b> <small>{t("review.accuracy")}</small>
        </p>
      </div>
      <ul class="judged">
        {judged.map(([judgement, count]) => (
          <li key={judgement}>
            <span aria-hidden="true">
              <Glyph judgement={judgement} />
            </span>
            {t(`review.counts.${judgement}`)} <b>{count}</b>
          </li>
        ))}
      </ul>
      <p class="seat-card-verdict">{summarise(summary)}</p>
      <dl class="shares">
        {PARTS.map((part) => (
          <div key={part}>
            <dt>{t(`review.parts.${part}`)}</dt>
            <dd>
              <span class="swing-bar" data-gain={summary[part] > 0}>
                <i style={{ width: percent(Math.abs(summary[part]) / scale / 2) }} />
              </span>
              <b>{signed(summary[part] * 100)}</b>
            </dd>
          </div>
        ))}
      </dl>
      <dl class="tallies note">
        {tallies.map(
          ([label, count, total]) =>
            total > 0 && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{t("review.outOf", { count, total })}</dd>
              </div>
            ),
        )}
      </dl>
      {summary.auto_moves > 0 && (
        <p class="note">{t("review.autoMoves", { count: summary.auto_moves })}</p>
      )}
    </li>
  );
}
