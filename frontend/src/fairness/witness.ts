import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Game } from "../api/types";
import { randomToken } from "../lib/random";
import { storedByGame } from "../lib/storage";
import { talkMuted } from "../talk/muting";

export interface Witnessed {
  /** The commitment as this device first saw it, before play. */
  commitment: string;
  /** The last seed that the server accepted from this device. */
  seed: string | null;
}

/** What the replay checks a game's dice against. */
export const witnessed = storedByGame<Witnessed>("witnessed", 200);

export function witness(game: Game): void {
  if (game.status !== "lobby") return;
  const seen = witnessed.get(game.id);
  // A seed is given up with its seat, and must not count as one the server dropped.
  if (!seen || (seen.seed && !game.my_seats.length)) {
    witnessed.set(game.id, { commitment: (seen ?? game).commitment, seed: null });
  }
}

/**
 * Join or start a lobby, or join it by its room code, with a seed that is drawn only now, after its
 * commitment was seen.
 */
export async function postWithSeed(
  lobby: Game,
  action: "join" | "start" | { code: string },
): Promise<Game> {
  witness(lobby);
  const seed = randomToken();
  const body = { client_seed: seed, expected_version: lobby.version };
  const game = await dataOf(
    typeof action === "object"
      ? api.POST("/rooms/{code}/join", { params: { path: action }, body })
      : api.POST(`/games/{id}/${action}`, {
          params: { path: { id: lobby.id } },
          body: action === "start" ? { ...body, talk: !talkMuted.value } : body,
        }),
  );
  // A seed that arrives after the start is ignored, and must not count as one the server dropped.
  if (game.status === "lobby" || game.seeds?.includes(seed) || action === "start") {
    witnessed.set(game.id, { commitment: (witnessed.get(game.id) ?? lobby).commitment, seed });
  }
  return game;
}
