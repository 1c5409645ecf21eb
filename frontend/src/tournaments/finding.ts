import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Tournament } from "../api/types";
import { tidyCode } from "../lobby/rooms";

const CODE_LENGTH = 6;
const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** The code or id in what someone typed or pasted, if it is a tournament's and not a room's. */
export function tournamentIn(typed: string): string | null {
  const linked = /\/t\/([\w-]+)/.exec(typed.normalize("NFKC"))?.[1];
  return linked ?? (tidyCode(typed).length === CODE_LENGTH ? tidyCode(typed) : null);
}

/** By its code or its id, with only the latest round's tables. */
export function findTournament(name: string): Promise<Tournament> {
  const query = { latest: true };
  if (ID.test(name)) {
    return dataOf(api.GET("/tournaments/{id}", { params: { path: { id: name }, query } }));
  }
  const code = tidyCode(new URLSearchParams(`code=${name}`).get("code") ?? "") || "-";
  return dataOf(api.GET("/tournaments/codes/{code}", { params: { path: { code }, query } }));
}
