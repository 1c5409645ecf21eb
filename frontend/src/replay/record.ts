import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Call, Game, GameEvent, Reveal } from "../api/types";

const EVENTS_PER_PAGE = 1000;

/** The data of the events that a replay reads, whole now that the game is over. */
interface Payloads {
  game_created: { commitment: string; secret: string };
  game_started: { seats: number; dice: number; seeds: (string | null)[] };
  opener_rolled: { rolls: (number | null)[] };
  round_started: {
    round: number;
    opener: number;
    locked: boolean;
    wild: boolean;
    hands: number[][];
  };
  call_made: Call & { wild: boolean; auto: boolean };
  challenge_made: { seat: number; auto: boolean };
  exact_called: { seat: number; auto: boolean };
  dice_revealed: Reveal;
  seat_handed_to_cpu: { seat: number };
}

export function payloadOf<T extends keyof Payloads>(
  event: GameEvent | undefined,
  type: T,
): Payloads[T] | undefined {
  return event?.type === type ? (event.data as unknown as Payloads[T]) : undefined;
}

export interface GameRecord {
  /** The game as it ended, but with the people who started it in their seats. */
  game: Game;
  events: GameEvent[];
}

export async function loadRecord(ended: Game): Promise<GameRecord> {
  const path = { id: ended.id };
  const events: GameEvent[] = [];
  for (let more = true; more; ) {
    const query = { after: events.at(-1)?.version, limit: EVENTS_PER_PAGE };
    const page = await dataOf(api.GET("/games/{id}/events", { params: { path, query } }));
    events.push(...page.results);
    more = page.next !== null;
  }
  const start = events.find(({ type }) => type === "game_started");
  if (!start || !ended.seats.some(({ left }) => left)) return { game: ended, events };
  const { seats, my_seats } = await dataOf(
    api.GET("/games/{id}", { params: { path, query: { at: start.version } } }),
  );
  return { game: { ...ended, seats, my_seats }, events };
}
