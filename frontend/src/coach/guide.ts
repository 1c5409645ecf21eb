import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Game } from "../api/types";
import { postWithSeed } from "../fairness/witness";
import { type Claim, describeCall } from "../game/calls";
import { t } from "../i18n";
import { navigate } from "../lib/router";
import { stored } from "../lib/storage";

/** The game whose first round is being guided. */
export const guided = stored("guided", "");

/** A real game, small enough for a short round. The messages count on three dice and no wilds. */
export async function startGuidedGame(): Promise<void> {
  const game = await dataOf(
    api.POST("/games", {
      body: { mode: "computer", cpu_level: "easy", dice: 3, rules: { first_opener: "host" } },
    }),
  );
  await postWithSeed(game, "start");
  guided.value = game.id;
  navigate(`/g/${game.id}`);
}

/** What to tell the player now, with the call that they have drafted. */
export function advice(game: Game, draft: Claim | null): string {
  const held = (face: number) => game.hand?.filter((die) => die === face).length ?? 0;
  const standing = game.round?.calls.at(-1);
  if (game.phase === "reveal") return t("guide.reveal");
  if (!game.legal) return t("guide.wait");
  if (draft) return t("guide.confirm", { call: describeCall(draft) });
  if (!standing) {
    const [face = 1] = game.hand?.toSorted((a, b) => held(b) - held(a)) ?? [];
    return t("guide.open", { dice: describeCall({ quantity: held(face), face }) });
  }
  const needed = standing.quantity - held(standing.face);
  const call = describeCall(standing);
  if (needed <= 0) return t("guide.raise", { call });
  return needed === 1 ? t("guide.either", { call }) : t("guide.challenge", { call, needed });
}
