import type { Game, Reveal, Round } from "../api/types";
import { t } from "../i18n";
import { joinSentences } from "../i18n/format";
import { seatLabel } from "./seats";

export function verdictOf({ kind, count, call }: Reveal) {
  if (kind === "exact") return count === call.quantity ? "exact_won" : "exact_lost";
  return count >= call.quantity ? "call_held" : "call_failed";
}

export const wentOut = ({ hands, changes }: Reveal, seat: number) =>
  hands[seat]?.length === 1 && changes[seat] === -1;

/** Who made the call, and who ended the round. */
export function describeShowdown(game: Game, { call, kind, by }: Reveal): string {
  return joinSentences([
    t("story.called", {
      who: seatLabel(game, call.seat),
      call: t("terms.call", { quantity: call.quantity, face: call.face }),
    }),
    t(`story.${kind}`, { who: seatLabel(game, by) }),
  ]);
}

/** Who lost or won a die, why, and who went out. */
export function describeOutcome(game: Game, reveal: Reveal): string {
  const { by, call, changes } = reveal;
  const judge = seatLabel(game, by);
  const ifExact = changes.includes(-1) ? "othersLost" : changes[by] ? "regained" : "keptAll";
  const why = {
    call_held: t("story.lostAsChallenger", { who: judge }),
    call_failed: t("story.lostAsCaller", { who: seatLabel(game, call.seat) }),
    exact_lost: t("story.lostByExact", { who: judge }),
    exact_won: t(`story.${ifExact}`, { who: judge }),
  }[verdictOf(reveal)];
  const out = changes.flatMap((_, seat) =>
    wentOut(reveal, seat) ? t("story.out", { who: seatLabel(game, seat) }) : [],
  );
  return joinSentences([why, ...out]);
}

export function roundKind(game: Game, round: Pick<Round, "locked" | "wild">) {
  if (round.locked) return "locked";
  if (round.wild) return "wild";
  return game.rules.wild_ones === "until_called" ? "noLongerWild" : null;
}
