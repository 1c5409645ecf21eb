import type { Call, Game, GameEvent, Reveal, Round } from "../api/types";
import { terms } from "../i18n/terms";
import { seatLabel } from "../lib/seats";
import { describeOutcome, roundKind, story } from "./story";

// After a long absence or a skip to the end, only the latest events are worth hearing.
const LATEST = 6;

function sentencesFor({ type, data }: GameEvent, game: Game): unknown[] {
  const t = story.value;
  const who = () => seatLabel(game, data.seat as number);
  switch (type) {
    case "round_started": {
      const kind = roundKind(game, data as unknown as Round);
      const current = data.round === game.round?.number;
      return [
        t.newRound(data.round as number),
        kind && `${t[kind]}.`,
        current && game.hand?.length && t.hand(terms.value.list(game.hand)),
      ];
    }
    case "call_made": {
      const { quantity, face } = data as unknown as Call;
      const endsWilds = face === 1 && game.rules.wild_ones === "until_called";
      return [
        t.called(who(), terms.value.call(quantity, face)),
        data.auto && t.auto,
        endsWilds && `${t.noLongerWild}.`,
      ];
    }
    case "challenge_made":
      return [t.challenge(who()), data.auto && t.auto];
    case "exact_called":
      return [t.exact(who()), data.auto && t.auto];
    case "dice_revealed": {
      const reveal = data as unknown as Reveal;
      return [
        t.counted(terms.value.call(reveal.count, reveal.call.face)),
        describeOutcome(game, reveal),
      ];
    }
    case "game_finished":
      return [t.won(seatLabel(game, data.winner as number))];
    case "player_joined":
      return [t.joined(who())];
    case "player_away":
      return [t.away(who())];
    case "player_returned":
      return [t.returned(who())];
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
    sentences.push(story.value.yourTurn);
  return terms.value.sentences(sentences);
}
