import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Game } from "../api/types";
import { postWithSeed } from "../fairness/witness";
import { localNames } from "../game/seats";
import { navigate } from "../lib/router";
import { paceOf, rememberSetup, requestBody, type Setup, setupOf } from "./model";

/** A room waits in its lobby; any other game starts at once. */
async function prepare(game: Game, names: string[]): Promise<void> {
  if (game.mode === "online" || game.status !== "lobby") return;
  if (names.some(Boolean)) localNames.set(game.id, names);
  await postWithSeed(game, "start");
}

/** Create a game and return its address. */
export async function createGame(setup: Setup): Promise<string> {
  const game = await dataOf(
    api.POST("/games", { body: { mode: setup.mode, ...requestBody(setup) } }),
  );
  rememberSetup(setup);
  await prepare(game, setup.names);
  return `/g/${game.id}`;
}

/** Open or join a game's rematch, and go there. */
export async function rematch(finished: Game): Promise<void> {
  const setup = setupOf(finished);
  let game = await dataOf(
    api.POST("/games/{id}/rematch", { params: { path: { id: finished.id } } }),
  );
  // Skipping to the end of one game should not rush the next.
  if (game.mode !== "online" && game.pace === "instant" && game.status === "lobby") {
    game = await dataOf(
      api.PATCH("/games/{id}", {
        params: { path: { id: game.id } },
        body: { pace: paceOf(setup), expected_version: game.version },
      }),
    );
  }
  await prepare(game, setup.names);
  navigate(`/g/${game.id}`);
}
