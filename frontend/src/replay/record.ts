import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Game, GameEvent, Outcome, Seat } from "../api/types";

const EVENTS_PER_PAGE = 1000;

export interface GameRecord {
  /** The game as it ended, but with the people who started it in their seats. */
  game: Game;
  events: GameEvent[];
  outcomes: Outcome[];
}

export async function loadRecord(ended: Game): Promise<GameRecord> {
  const path = { id: ended.id };
  const events: GameEvent[] = [];
  const outcomes: Outcome[] = [];
  for (let more = true; more; ) {
    const query = { after: events.at(-1)?.version, limit: EVENTS_PER_PAGE };
    const page = await dataOf(api.GET("/games/{id}/events", { params: { path, query } }));
    events.push(...page.results);
    outcomes.push(...page.outcomes);
    more = page.next !== null;
  }
  const seats = ended.seats.map(
    (seat): Seat =>
      seat.left
        ? { ...seat, kind: "human", level: null, user: seat.former_user, name: seat.former_name }
        : seat,
  );
  const my_seats = ended.my_former_seat === null ? ended.my_seats : [ended.my_former_seat];
  return { game: { ...ended, seats, my_seats }, events, outcomes };
}
