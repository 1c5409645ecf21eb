import type { Frame, Game, GameEvent } from "../api/types";
import { seatLabel } from "../game/seats";
import {
  describeEnding,
  describeMove,
  describeOutcome,
  describePlainOnes,
  roundKind,
  withOutcome,
} from "../game/story";
import { t } from "../i18n";
import { formatList, joinSentences } from "../i18n/format";

// After a long absence or a skip to the end, only the latest events are worth hearing.
const LATEST = 6;

function sentencesFor(
  { type, data }: GameEvent,
  { game, outcomes }: Frame,
  wasWild: boolean,
): unknown[] {
  const who = (seat: number) => ({ who: seatLabel(game, seat) });
  switch (type) {
    case "round_started": {
      const kind = roundKind(game, data);
      const current = data.round === game.round?.number;
      return [
        t("story.newRound", data),
        kind && t("story.fact", { fact: t(`story.${kind}`) }),
        current && game.hand?.length && t("story.hand", { faces: formatList(game.hand) }),
      ];
    }
    case "call_made": {
      const kind = roundKind(game, { wild: data.wild, locked: false });
      return [
        describeMove(game, data.seat, { move: "call", ...data }, data.auto),
        wasWild !== data.wild && kind && t("story.fact", { fact: t(`story.${kind}`) }),
      ];
    }
    case "challenge_made":
      return [describeMove(game, data.seat, { move: "challenge" }, data.auto)];
    case "exact_called":
      return [describeMove(game, data.seat, { move: "exact" }, data.auto)];
    case "dice_revealed": {
      const reveal = withOutcome(data, outcomes);
      const call = t("terms.call", { quantity: data.count, face: data.call.face });
      const latest = data.round === game.last_reveal?.round;
      return [
        t("story.counted", { call }),
        latest && describePlainOnes(game, data, game.last_locked),
        reveal && describeOutcome(game, reveal),
      ];
    }
    case "game_finished":
      return [describeEnding(game)];
    case "player_joined":
      return [t("story.joined", who(data.seat))];
    case "player_away":
      return [t("story.away", who(data.seat))];
    case "player_returned":
      return [t("story.returned", who(data.seat))];
    default:
      return [];
  }
}

/**
 * A function that takes each frame after the view `opened`, in order, and gives what a screen
 * reader says about it: nothing, if no event in it is worth a word.
 */
export function announcer(opened: Game): (frame: Frame) => string {
  let wild = opened.round?.wild ?? false;
  return (frame) => {
    const { events, game } = frame;
    const byEvent = events.map((event) => {
      const sentences = sentencesFor(event, frame, wild);
      if (event.type === "round_started" || event.type === "call_made") wild = event.data.wild;
      return sentences;
    });
    const sentences = byEvent
      .slice(-LATEST)
      .flat()
      .filter((sentence) => typeof sentence === "string");
    if (sentences.length && game.legal && game.mode !== "pass_and_play")
      sentences.push(t("story.yourTurn"));
    return joinSentences(sentences);
  };
}
