import type { Move, MoveReview } from "../api/types";
import { claimOf, describeCall } from "../game/calls";
import { t } from "../i18n";
import { formatChance, joinSentences } from "../i18n/format";

/** A move's figures, ready to go in a sentence. */
interface Facts {
  kind: Move["move"];
  call: string;
  held: number;
  /** That the move comes off: a call is true, a challenged call false, or an exact spot on. */
  odds: string;
  likely: boolean;
  /** That the call is true. */
  truth: string;
  risk: string;
  best: string;
  bestRisk: string;
}

function factsOf(move: MoveReview): Facts {
  const { best, call, held, read_probability: truth } = move;
  const kind = move.move.move;
  const odds = { call: truth, challenge: 1 - truth, exact: move.exact_probability ?? 0 }[kind];
  return {
    kind,
    held,
    call: describeCall(call),
    odds: formatChance(odds),
    likely: odds >= 0.5,
    truth: formatChance(truth),
    risk: formatChance(move.risk),
    bestRisk: formatChance(move.best_risk),
    best:
      best.move === "call"
        ? t("review.explain.call", {
            call: describeCall(claimOf(best)),
          })
        : t(`review.explain.${best.move}`),
  };
}

/** Why a move got its judgement and, with `hindsight`, whether the dice said otherwise. */
export function explain(move: MoveReview, hindsight: boolean): string {
  const good = move.judgement === "good";
  const parts = [t(`review.reasons.${move.reason}`, factsOf(move))];
  if (hindsight && move.won === !good && move.reason !== "only_move") {
    parts.push(good ? t("review.explain.unlucky") : t("review.explain.lucky"));
  }
  return joinSentences(parts);
}
