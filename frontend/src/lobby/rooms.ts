import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Game } from "../api/types";
import { postWithSeed } from "../fairness/witness";

export function findRoom(code: string): Promise<Game> {
  return dataOf(api.GET("/rooms/{code}", { params: { path: { code } } }));
}

/** Take a seat, or go back to one, and return the game's address. */
export async function joinRoom(code: string, room: Game): Promise<string> {
  if (room.my_seats.length) return `/g/${room.id}`;
  return `/g/${(await postWithSeed(room, { code })).id}`;
}

/** A code as people type it: in any case or width, with spaces, or inside a pasted link. */
export function tidyCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/^.*\/r\//, "")
    .replace(/[^a-z]/gi, "")
    .toUpperCase();
}
