import { api } from "../api/client";
import type { Call, Game, GameEvent, Page, Reveal } from "../api/types";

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

export function dataOf<T extends keyof Payloads>(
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
  const events: GameEvent[] = [];
  let next: string | null = `/games/${ended.id}/events?limit=${EVENTS_PER_PAGE}`;
  while (next) {
    const page: Page<GameEvent> = await api("GET", next);
    events.push(...page.results);
    next = page.next;
  }
  const start = events.find(({ type }) => type === "game_started");
  if (!start || !ended.seats.some(({ left }) => left)) return { game: ended, events };
  const { seats, my_seats } = await api<Game>("GET", `/games/${ended.id}?at=${start.version}`);
  return { game: { ...ended, seats, my_seats }, events };
}
