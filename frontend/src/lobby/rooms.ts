import { api } from "../api/client";
import { hasCode } from "../api/errors";
import { dataOf } from "../api/http";
import type { Game } from "../api/types";
import { postWithSeed } from "../fairness/witness";
import { complain } from "../ui/Toast";

export function findRoom(code: string): Promise<Game> {
  return dataOf(api.GET("/rooms/{code}", { params: { path: { code } } }));
}

/** Take a seat, or go back to one, and return the game's address. */
export async function joinRoom(code: string, room: Game): Promise<string> {
  if (room.my_seats.length) return `/g/${room.id}`;
  return `/g/${(await postWithSeed(room, { code })).id}`;
}

export const hasFreeSeat = ({ seats }: Game) =>
  seats.some(({ kind, held_for }) => kind === "empty" && !held_for);

/** A code as people type it: in any case or width, with spaces, or inside a pasted link. */
export function tidyCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/^.*\/r\/([^\s/?#&]*).*$/s, "$1")
    .replace(/[^a-z]/gi, "")
    .toUpperCase();
}

let freeing: Promise<unknown> = Promise.resolve();

/** Resolves once the server has heard of the last `freeSeat`. */
export const seatFreed = () => freeing;

/** Give up a seat in a lobby, but never one in a game that has started meanwhile. */
export function freeSeat(lobby: Game): void {
  const params = { path: { id: lobby.id } };
  async function leave({ status, my_seats, version }: Game): Promise<void> {
    if (status !== "lobby" || !my_seats.length) return;
    try {
      await api.POST("/games/{id}/leave", { params, body: { expected_version: version } });
    } catch (error) {
      if (!hasCode(error, "stale_version")) throw error;
      await leave(await dataOf(api.GET("/games/{id}", { params })));
    }
  }
  freeing = leave(lobby).catch(complain);
}
