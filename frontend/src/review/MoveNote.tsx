import type { Game, JudgedMove, MoveReview } from "../api/types";
import { claimOf } from "../game/calls";
import { describeMove } from "../game/story";
import { t } from "../i18n";
import { formatChance } from "../i18n/format";
import { CallMark } from "../ui/Dice";
import { describeResult, explain } from "./explain";
import "./notes.css";

const GLYPHS = { good: "✓", doubtful: "?!", mistake: "?" };
const TONES = { good: "good", doubtful: "warn", mistake: "danger" };

/** A judgement as the mark that chess players know. */
export function Glyph({ judgement }: Pick<MoveReview, "judgement">) {
  const label = t(`review.judgements.${judgement}`);
  return (
    <span class="glyph" data-judgement={judgement} role="img" aria-label={label} title={label}>
      {GLYPHS[judgement]}
    </span>
  );
}

/** A link to the position before a move, to make it again. */
export function TryAgain({ game, move }: { game: Game; move: MoveReview }) {
  return (
    <a class="button try-again" href={`/g/${game.id}/retry/${move.version}`}>
      {t("drills.retry")}
      <span class="sr-only">: {describeMove(game, move.seat, move.move, move.auto)}</span>
    </a>
  );
}

/** A move that was never played has no `hindsight` to give or to hold back. */
type Props = { move: MoveReview; hindsight: boolean } | { move: JudgedMove; hindsight?: undefined };

/** A move's judgement, why, and its figures. Without `hindsight`, only what the seat knew. */
export function MoveNote({ move, hindsight }: Props) {
  const { best, call, judgement } = move;
  const result = hindsight && describeResult(move);
  return (
    <div class="move-note">
      <p>
        <span class={`badge ${TONES[judgement]}`}>{t(`review.judgements.${judgement}`)}</span>{" "}
        {move.bluff && <span class="badge">{t("review.bluff")}</span>} {explain(move)}
        {result && <b class="move-result">{result}</b>}
      </p>
      <dl class="move-facts">
        <div>
          <dt>{t("review.chance")}</dt>
          <dd>{formatChance(move.probability)}</dd>
        </div>
        <div>
          <dt>{t("review.readChance")}</dt>
          <dd>{formatChance(move.read_probability)}</dd>
        </div>
        {hindsight !== undefined && (
          <div>
            <dt>{t("table.onTable")}</dt>
            <dd>{hindsight ? <CallMark quantity={move.count} face={call.face} /> : "?"}</dd>
          </div>
        )}
        <div>
          <dt>{t("review.hard")}</dt>
          <dd>
            {best.move === "call" ? <CallMark {...claimOf(best)} /> : t(`replay.${best.move}`)}
          </dd>
        </div>
      </dl>
    </div>
  );
}
