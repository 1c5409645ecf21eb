import type { Game, Outcome, Reveal, Round } from "../api/types";
import { idsUnder, t } from "../i18n";
import { joinSentences } from "../i18n/format";
import { seatLabel } from "./seats";

/** A reveal, with the server's word on what it did. */
export type JudgedReveal = Reveal & Outcome;

export function withOutcome(reveal: Reveal, outcomes: Outcome[]): JudgedReveal | null {
  const outcome = outcomes.find(({ round }) => round === reveal.round);
  return outcome ? { ...reveal, ...outcome } : null;
}

export const lastReveal = ({ last_reveal, last_outcome }: Game): JudgedReveal | null =>
  last_reveal && last_outcome && { ...last_reveal, ...last_outcome };

export const lostDice = ({ losses }: Outcome, seat: number | null) =>
  losses.some((loss) => loss.seat === seat);

/** Who made the call, and who ended the round. */
export function describeShowdown(game: Game, { call, kind, by }: Reveal): string {
  return joinSentences([
    t("story.called", {
      who: seatLabel(game, call.seat),
      call: t("terms.call", call),
    }),
    t(`story.${kind}`, { who: seatLabel(game, by) }),
  ]);
}

/** Who lost or won a die, why, and who went out. */
export function describeOutcome(game: Game, reveal: JudgedReveal): string {
  const { by, call, changes, verdict, losses, out } = reveal;
  const judge = { who: seatLabel(game, by) };
  const prize = losses.length ? "othersLost" : changes[by] ? "regained" : "keptAll";
  const why = {
    call_held: t("story.lostAsChallenger", judge),
    call_failed: t("story.lostAsCaller", { who: seatLabel(game, call.seat) }),
    exact_lost: t("story.lostByExact", judge),
    exact_won: t(`story.${prize}`, judge),
  }[verdict];
  return joinSentences([why, ...out.map((seat) => t("story.out", { who: seatLabel(game, seat) }))]);
}

/** Why a game ended with no winner, where there is more to say than that it did. */
export function describeEarlyEnd({ status, ended }: Game): string {
  if (status === "voided") return t("table.voidedNote");
  const reason = idsUnder("table.endings").find((known) => known === ended);
  return reason ? t(`table.endings.${reason}`) : "";
}

export function roundKind(game: Game, round: Pick<Round, "locked" | "wild">) {
  if (round.locked) return "locked";
  if (round.wild) return "wild";
  return game.rules.wild_ones === "off" ? null : "noLongerWild";
}
