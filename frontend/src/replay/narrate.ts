import type { Game } from "../api/types";
import { seatLabel } from "../game/seats";
import { describeEnding, describeMove, describeOutcome, describePlainOnes } from "../game/story";
import { t } from "../i18n";
import { joinSentences } from "../i18n/format";
import type { Step } from "./steps";

export function narrate(game: Game, step: Step): string {
  const { kind, seat, round, calls, reveal, auto, locked } = step;
  if (kind === "deal") return t("replay.dealt", { round, who: seatLabel(game, seat ?? 0) });
  if (kind === "end") return describeEnding(game);
  if (kind !== "reveal")
    return describeMove(game, seat ?? 0, { move: kind, ...calls.at(-1) }, auto);
  if (!reveal) return "";
  const counted = t("story.counted", {
    call: t("terms.call", { quantity: reveal.count, face: reveal.call.face }),
  });
  return joinSentences([
    counted,
    describePlainOnes(game, reveal, locked),
    describeOutcome(game, reveal),
  ]);
}
