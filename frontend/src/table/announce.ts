import type { Call, Game, GameEvent, Reveal, Round } from "../api/types";
import { seatLabel } from "../game/seats";
import { describeOutcome, roundKind } from "../game/story";
import { t } from "../i18n";
import { formatList, joinSentences } from "../i18n/format";

// After a long absence or a skip to the end, only the latest events are worth hearing.
const LATEST = 6;

function sentencesFor({ type, data }: GameEvent, game: Game): unknown[] {
  const who = () => seatLabel(game, data.seat as number);
  switch (type) {
    case "round_started": {
      const kind = roundKind(game, data as unknown as Round);
      const current = data.round === game.round?.number;
      return [
        t("story.newRound", { round: data.round as number }),
        kind && t("story.fact", { fact: t(`story.${kind}`) }),
        current && game.hand?.length && t("story.hand", { faces: formatList(game.hand) }),
      ];
    }
    case "call_made": {
      const { quantity, face } = data as unknown as Call;
      const endsWilds = face === 1 && game.rules.wild_ones === "until_called";
      return [
        t("story.called", { who: who(), call: t("terms.call", { quantity, face }) }),
        data.auto && t("story.auto"),
        endsWilds && t("story.fact", { fact: t("story.noLongerWild") }),
      ];
    }
    case "challenge_made":
      return [t("story.challenge", { who: who() }), data.auto && t("story.auto")];
    case "exact_called":
      return [t("story.exact", { who: who() }), data.auto && t("story.auto")];
    case "dice_revealed": {
      const reveal = data as unknown as Reveal;
      return [
        t("story.counted", {
          call: t("terms.call", { quantity: reveal.count, face: reveal.call.face }),
        }),
        describeOutcome(game, reveal),
      ];
    }
    case "game_finished":
      return [t("story.won", { who: seatLabel(game, data.winner as number) })];
    case "player_joined":
      return [t("story.joined", { who: who() })];
    case "player_away":
      return [t("story.away", { who: who() })];
    case "player_returned":
      return [t("story.returned", { who: who() })];
    default:
      return [];
  }
}

/** What a screen reader says about new events; empty when there is nothing to say. */
export function announce(events: GameEvent[], game: Game): string {
  const sentences = events
    .slice(-LATEST)
    .flatMap((event) => sentencesFor(event, game))
    .filter((sentence) => typeof sentence === "string");
  if (sentences.length && game.legal && game.mode !== "pass_and_play")
    sentences.push(t("story.yourTurn"));
  return joinSentences(sentences);
}
