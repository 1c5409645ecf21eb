import assert from "node:assert/strict";
import { test } from "node:test";
import type { Game, GameEvent } from "../api/types";
import { speak } from "../i18n/testing";
import { announcer } from "./announce";

const seats = [{ kind: "human", name: "Ann" }];
const rules = { wild_ones: "until_called" };
const game = {
  rules,
  mode: "online",
  my_seats: [1],
  seats,
  round: { wild: true },
  legal: null,
} as Game;
const event = (type: string, data: object) => ({ type, data }) as GameEvent;
const ones = (quantity: number) => event("call_made", { seat: 0, quantity, face: 1, wild: false });

test("the end of wild ones is announced with the call that ended them, and only then", () => {
  speak("en");
  const announce = announcer(game);
  assert.deepEqual(
    [ones(2), ones(3)].map((call) => announce({ events: [call], outcomes: [], game })),
    ["Ann called two ones. Ones were called: no longer wild.", "Ann called three ones."],
  );
});

test("an event of an unknown type is passed over", () => {
  speak("en");
  const events = [event("toast_raised", {}), event("player_away", { seat: 0 })];
  assert.equal(announcer(game)({ events, outcomes: [], game }), "Ann went away.");
});
