import type { Game } from "../../api/types";
import { terms } from "../../i18n/terms";
import { seatLabel } from "../../lib/seats";
import { describeOutcome, story } from "../../table/story";
import { tableText } from "../../table/text";
import type { Move } from "../shapes";
import type { Step } from "./steps";
import { replayText } from "./text";

export function describeMove(game: Game, seat: number, move: Move): string {
  const who = seatLabel(game, seat);
  if (move.move !== "call") return story.value[move.move](who);
  return story.value.called(who, terms.value.call(move.quantity ?? 0, move.face ?? 0));
}

/** Who won, or that nobody did. */
export function describeEnding(game: Game): string {
  if (game.status === "voided") return tableText.value.voided;
  if (game.winner === null) return tableText.value.abandoned;
  return story.value.won(seatLabel(game, game.winner));
}

export function narrate(game: Game, { kind, seat, round, calls, reveal }: Step): string {
  if (kind === "deal") return replayText.value.dealt(round, seatLabel(game, seat ?? 0));
  if (kind === "end") return describeEnding(game);
  if (kind !== "reveal") return describeMove(game, seat ?? 0, { move: kind, ...calls.at(-1) });
  if (!reveal) return "";
  const counted = story.value.counted(terms.value.call(reveal.count, reveal.call.face));
  return terms.value.sentences([counted, describeOutcome(game, reveal)]);
}
