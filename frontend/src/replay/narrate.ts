import type { Game, Move } from "../api/types";
import { seatLabel } from "../game/seats";
import { describeOutcome } from "../game/story";
import { t } from "../i18n";
import { joinSentences } from "../i18n/format";
import type { Step } from "./steps";

export function describeMove(game: Game, seat: number, move: Move): string {
  const who = seatLabel(game, seat);
  if (move.move !== "call") return t(`story.${move.move}`, { who });
  return t("story.called", {
    who,
    call: t("terms.call", { quantity: move.quantity ?? 0, face: move.face ?? 0 }),
  });
}

/** Who won, or that nobody did. */
export function describeEnding(game: Game): string {
  if (game.status === "voided") return t("table.voided");
  if (game.winner === null) return t("table.abandoned");
  return t("story.won", { who: seatLabel(game, game.winner) });
}

export function narrate(game: Game, { kind, seat, round, calls, reveal }: Step): string {
  if (kind === "deal") return t("replay.dealt", { round, who: seatLabel(game, seat ?? 0) });
  if (kind === "end") return describeEnding(game);
  if (kind !== "reveal") return describeMove(game, seat ?? 0, { move: kind, ...calls.at(-1) });
  if (!reveal) return "";
  const counted = t("story.counted", {
    call: t("terms.call", { quantity: reveal.count, face: reveal.call.face }),
  });
  return joinSentences([counted, describeOutcome(game, reveal)]);
}
