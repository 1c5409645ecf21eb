import type { JudgedMove, Move, MoveReview } from "../api/types";
import { claimOf, describeCall } from "../game/calls";
import { t } from "../i18n";
import { formatChance, joinSentences } from "../i18n/format";

// When the calls move the odds this far, the two figures need a word between them.
const NOTABLE_SHIFT = 0.25;

/** As `formatChance`, but a sentence has words where a tile has < and >. */
function describeChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return t("review.almostNever");
  return chance < 1 && chance > 0.99 ? t("review.almostSure") : formatChance(chance);
}

const describeChoice = (move: Move) =>
  move.move === "call"
    ? t("review.explain.call", { call: describeCall(claimOf(move)) })
    : t(`review.explain.${move.move}`);

/** Why a move got its judgement, from what its seat knew. All odds are that the call is true. */
export function explain(move: JudgedMove): string {
  const figures = {
    call: describeCall(move.call),
    held: move.held,
    truth: describeChance(move.read_probability),
    proved: move.read_probability === 0 || move.read_probability === 1,
    spotOn: describeChance(move.exact_probability ?? 0),
    risk: describeChance(move.risk),
    usually: move.played_share > 0.5,
    best: describeChoice(move.best),
    bestRisk: describeChance(move.best_risk),
    bestWins: describeChance(1 - move.best_risk),
  };
  const why = t(`review.reasons.${move.explanation}`, figures);
  if (move.explanation === "only_move") return why;
  return joinSentences([
    why,
    describeShift(move),
    t(`review.comparisons.${move.comparison}`, figures),
  ]);
}

function describeShift({ move, probability, read_probability, explanation }: JudgedMove): string {
  const shift = read_probability - probability;
  const quotesOdds = move.move !== "exact" && !["missed_exact", "too_low"].includes(explanation);
  if (!quotesOdds || Math.abs(shift) < NOTABLE_SHIFT) return "";
  return t("review.shift", { own: describeChance(probability), up: shift > 0 });
}

/** What a move lost, and whether luck decided it. Empty if there is nothing to say. */
export function describeResult(move: MoveReview): string {
  const { loss, fortune, explanation } = move;
  // A call that is true can lose only to an exact.
  const how = move.move.move !== "call" ? move.move.move : move.true ? "spot_on" : "caught";
  const figures = { how, cornered: explanation.startsWith("cornered") };
  const lost =
    loss && (loss.lives ? t("story.loss.life") : t("story.loss.dice", { count: loss.dice }));
  return joinSentences([
    lost ? t("review.lost", { how, loss: lost }) : "",
    fortune ? t(`review.fortunes.${fortune}`, figures) : "",
  ]);
}
