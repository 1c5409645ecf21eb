import assert from "node:assert/strict";
import { test } from "node:test";
import type { Game } from "../api/types";
import { speak, TAGS } from "../i18n/testing";
import { describeOutcome, describeShowdown, type JudgedReveal } from "./story";

const seats = ["Me", "Ann", "Bo"].map((name) => ({ kind: "human", name }));
const game = { id: "game", mode: "online", my_seats: [0], seats } as Game;
const lost = (...losers: number[]) => losers.map((seat) => ({ seat, dice: 1 }));

// The count and the hands stay the same throughout: the words must follow the server's outcome.
const challenged: JudgedReveal = {
  round: 1,
  kind: "challenge",
  by: 0,
  call: { seat: 1, quantity: 2, face: 6 },
  hands: [[6, 6], [2], [3]],
  wild: false,
  count: 2,
  changes: [0, 0, 0],
  next_opener: 0,
  verdict: "call_held",
  losses: lost(0),
  out: [],
};
const OUTCOMES: Partial<JudgedReveal>[] = [
  {},
  { verdict: "call_failed", losses: lost(1), out: [1] },
  { verdict: "exact_lost" },
  { verdict: "exact_won", losses: lost(1, 2), out: [1, 2] },
  { verdict: "exact_won", losses: [], changes: [1, 0, 0] },
  { verdict: "exact_won", losses: [] },
];
const describeAll = () => OUTCOMES.map((each) => describeOutcome(game, { ...challenged, ...each }));

test("a reveal in English", () => {
  speak("en");
  assert.equal(describeShowdown(game, challenged), "Ann called two sixes. You challenged.");
  assert.deepEqual(describeAll(), [
    "You lost a die: the table held enough for the call.",
    "Ann lost a die: the table held fewer than called. Ann went out.",
    "You lost a die: the count was not exactly the call.",
    "You got the count exactly, so everyone else lost a die. Ann went out. Bo went out.",
    "You got the count exactly and won a die back.",
    "You got the count exactly, but had no die to win back.",
  ]);
});

test("a reveal in Japanese", () => {
  speak("ja");
  assert.equal(describeShowdown(game, challenged), "Annが「6が2個」とコール。あなたがダウト！");
  assert.equal(
    describeAll()[1],
    "コールした個数に届かず、Annがダイスを1個失いました。Annは脱落です。",
  );
});

for (const tag of TAGS) {
  test(`${tag} has different words for every outcome`, () => {
    speak(tag);
    assert.equal(new Set(describeAll()).size, OUTCOMES.length);
  });
}
