import type { JudgedMove, Move, MoveReview } from "../api/types";
import { claimOf, describeCall } from "../game/calls";
import { t } from "../i18n";
import { formatChance, joinSentences } from "../i18n/format";

const describeChoice = (move: Move) =>
  move.move === "call"
    ? t("review.explain.call", { call: describeCall(claimOf(move)) })
    : t(`review.explain.${move.move}`);

/** Why a move got its judgement, from what its seat knew. All odds are that the call is true. */
export function explain(move: JudgedMove): string {
  const figures = {
    call: describeCall(move.call),
    held: move.held,
    truth: formatChance(move.read_probability),
    spotOn: formatChance(move.exact_probability ?? 0),
    risk: formatChance(move.risk),
    usually: move.played_share > 0.5,
    best: describeChoice(move.best),
    bestRisk: formatChance(move.best_risk),
    bestWins: formatChance(1 - move.best_risk),
  };
  const why = t(`review.reasons.${move.explanation}`, figures);
  if (move.explanation === "only_move") return why;
  return joinSentences([why, t(`review.comparisons.${move.comparison}`, figures)]);
}

/** What a move lost, and whether luck decided it. Empty if there is nothing to say. */
export function describeResult({ loss, fortune }: MoveReview): string {
  const lost =
    loss && (loss.lives ? t("story.loss.life") : t("story.loss.dice", { count: loss.dice }));
  return joinSentences([
    lost ? t("review.lost", { loss: lost }) : "",
    fortune ? t(`review.fortunes.${fortune}`) : "",
  ]);
}
