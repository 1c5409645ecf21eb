import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import type { GameEvent } from "../api/types";
import { range } from "../lib/range";
import { rollerFor, verify } from "./verify";

const EXPORTS = "../tests/histories/exports";

function read(name: string): { game: string; events: GameEvent[] } {
  return JSON.parse(readFileSync(`${EXPORTS}/${name}`, "utf8"));
}

const { game, events } = read("perudo-online.json");
const saw = {
  commitment: "b6c8c7f8859cd8638cc2f690d69d9522e2c6ea05f22553e6e1bbdc2a7f2c71cd",
  seed: "second-seed",
};

test("the dice are those of the test vector in docs/verifying.md", () => {
  const secret = Uint8Array.from(range(0, 31));
  const roll = rollerFor(secret, "00000000-0000-4000-8000-000000000000", "hello,");
  assert.deepEqual(roll("round:1:seat:0", 5), [3, 5, 5, 6, 6]);
  assert.deepEqual(roll("round:1:seat:1", 5), [1, 1, 4, 5, 6]);
});

for (const name of readdirSync(EXPORTS)) {
  test(`${name} agrees with itself, on a device that saw nothing`, () => {
    const file = read(name);
    const { overall, dice, chain } = verify(file.game, file.events, undefined, false);
    assert.deepEqual([overall, dice, chain], ["unseen", "passed", "passed"]);
  });
}

test("the device that played passes the whole check", () => {
  assert.equal(verify(game, events, saw, true).overall, "passed");
});

test("a commitment other than the one seen before play fails", () => {
  const { overall, commitment } = verify(game, events, { ...saw, commitment: "00" }, true);
  assert.deepEqual([overall, commitment], ["failed", "failed"]);
});

test("a dropped seed fails only for someone who played", () => {
  const dropped = { ...saw, seed: "dropped" };
  assert.equal(verify(game, events, dropped, true).seed, "failed");
  assert.equal(verify(game, events, dropped, false).seed, "unseen");
});

test("a turned die is found by its round and its event", () => {
  const forged = structuredClone(events);
  const deal = forged.filter((event) => event.type === "round_started")[1];
  assert.ok(deal?.data.hands);
  const { hands } = deal.data;
  hands[0] = hands[0]?.map((die) => (die % 6) + 1) ?? [];
  const { badRoll, badLink } = verify(game, forged, saw, true);
  assert.deepEqual([badRoll, badLink], [{ version: deal.version, round: 2 }, deal.version]);
});

test("an event that was cut out breaks the chain at the next", () => {
  const cut = events.filter(({ version }) => version !== 2);
  assert.equal(verify(game, cut, saw, true).badLink, 3);
});
