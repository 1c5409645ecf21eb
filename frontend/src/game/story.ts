import type { Game, Move, Outcome, Reveal, Round } from "../api/types";
import { labelled } from "../bots/name";
import { idsUnder, t } from "../i18n";
import { joinSentences } from "../i18n/format";
import { type Claim, claimOf, describeCall } from "./calls";
import { isolate, ownSeat, seatLabel, seatName } from "./seats";

/** A reveal, with the server's word on what it did. */
export type JudgedReveal = Reveal & Outcome;

export function withOutcome(reveal: Reveal, outcomes: Outcome[]): JudgedReveal | null {
  const outcome = outcomes.find(({ round }) => round === reveal.round);
  return outcome ? { ...reveal, ...outcome } : null;
}

export const lastReveal = ({ last_reveal, last_outcome }: Game): JudgedReveal | null =>
  last_reveal && last_outcome && { ...last_reveal, ...last_outcome };

export const lostRound = ({ losses }: Outcome, seat: number | null) =>
  losses.some((loss) => loss.seat === seat);

/** "a die", "three dice" or "a life" */
export const describeLoss = ({ dice, lives }: Outcome["losses"][number]) =>
  lives ? t("story.loss.life") : t("story.loss.dice", { count: dice });

/** Who made a move: a seat's player or, if the move was `auto`, a CPU in their place. */
export function mover(game: Game, seat: number, auto: boolean | null | undefined): string {
  if (!auto) return seatLabel(game, seat);
  return seat === ownSeat(game)
    ? t("story.standInForYou")
    : t("story.standIn", { who: seatName(game, seat) });
}

export function describeMove(
  game: Game,
  seat: number,
  move: Partial<Claim> & Pick<Move, "move">,
  auto?: boolean,
): string {
  const who = mover(game, seat, auto);
  if (move.move !== "call") return t(`story.${move.move}`, { who });
  return t("story.called", { who, call: describeCall(claimOf(move)) });
}

/** Who made the call, and who ended the round. A CPU moved for the seats in `auto`. */
export function describeShowdown(game: Game, { call, kind, by }: Reveal, auto: number[]): string {
  return joinSentences([
    describeMove(game, call.seat, { move: "call", ...call }, auto.includes(call.seat)),
    describeMove(game, by, { move: kind }, auto.includes(by)),
  ]);
}

/** Who lost or won what, why, and who went out. */
export function describeOutcome(game: Game, reveal: JudgedReveal): string {
  const { by, call, changes, verdict, losses, out } = reveal;
  const judge = { who: seatLabel(game, by) };
  const loss = losses[0] ? describeLoss(losses[0]) : "";
  const prize = losses.length ? "othersLost" : changes[by] ? "regained" : "keptAll";
  const why = {
    call_held: t("story.lostAsChallenger", { ...judge, loss }),
    call_failed: t("story.lostAsCaller", { who: seatLabel(game, call.seat), loss }),
    exact_lost: t("story.lostByExact", judge),
    exact_won: t(`story.${prize}`, judge),
  }[verdict];
  return joinSentences([why, ...out.map((seat) => t("story.out", { who: seatLabel(game, seat) }))]);
}

/** Who won, or that nobody did. A player who left or stayed away did not win, though their CPU did. */
export function describeEnding(game: Game): string {
  if (game.status === "voided") return t("table.voided");
  const seat = game.seats[game.winner ?? -1];
  if (!seat) return t("table.abandoned");
  if (!seat.forfeited) return t("story.won", { who: seatLabel(game, seat.seat) });
  if (seat.seat === (ownSeat(game) ?? game.my_former_seat)) return t("story.standInWonForYou");
  return t("story.standInWon", {
    who: isolate(
      labelled((seat.left ? seat.former_name : seat.name) ?? t("terms.erased"), seat.bot),
    ),
  });
}

/** Why ones did not count toward the call, in a game where they usually do. */
export function describePlainOnes(
  { rules }: Game,
  { wild, call }: Reveal,
  locked: boolean,
): string {
  if (wild || call.face === 1 || rules.wild_ones === "off") return "";
  return t(`story.plainOnes.${locked ? "locked" : call.pure ? "pure" : "called"}`);
}

/** Why a game ended with no winner, and that the reader lost it by going, where either holds. */
export function explainEnding(game: Game): string {
  if (game.status === "voided") return t("table.voidedNote");
  const reason = idsUnder("table.endings").find((known) => known === game.ended);
  const forfeited = game.seats[ownSeat(game) ?? game.my_former_seat ?? -1]?.forfeited;
  const lostUnplayed = game.result === "lost" && (forfeited || game.status === "abandoned");
  return joinSentences([
    reason ? t(`table.endings.${reason}`) : "",
    lostUnplayed ? t("table.countsAsLoss") : "",
  ]);
}

export function roundKind(game: Game, round: Pick<Round, "locked" | "wild">) {
  if (round.locked) return "locked";
  if (round.wild) return "wild";
  if (game.rules.wild_ones === "declared") return "pure";
  return game.rules.wild_ones === "off" ? null : "noLongerWild";
}

/** "2nd", once a game is finished. A seat that was given up has no place of its player's own. */
export function describePlace(game: Game, seat: number): string {
  const place = game.places?.[seat];
  if (!place) return "";
  return game.seats[seat]?.forfeited ? t("replay.forfeited") : t("replay.place", { place });
}
