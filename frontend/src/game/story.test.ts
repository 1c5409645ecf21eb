import assert from "node:assert/strict";
import { test } from "node:test";
import type { Game } from "../api/types";
import { speak, TAGS } from "../i18n/testing";
import { describeOutcome, describePlainOnes, describeShowdown, type JudgedReveal } from "./story";

const seats = ["Me", "Ann", "Bo"].map((name) => ({ kind: "human", name }));
const game = { id: "game", mode: "online", my_seats: [0], seats } as Game;
const lost = (...losers: number[]) => losers.map((seat) => ({ seat, dice: 1, lives: 0 }));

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
  counted_faces: [6],
  counts: [2, 0, 0],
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
  { losses: [{ seat: 0, dice: 3, lives: 0 }] },
  { losses: [{ seat: 0, dice: 5, lives: 1 }], out: [0] },
];
const describeAll = () => OUTCOMES.map((each) => describeOutcome(game, { ...challenged, ...each }));

test("a reveal in English", () => {
  speak("en");
  assert.equal(describeShowdown(game, challenged, []), "Ann called two sixes. You challenged.");
  assert.deepEqual(describeAll(), [
    "You lost a die: the table held enough for the call.",
    "Ann lost a die: the table held fewer than called. Ann went out.",
    "You lost a die: the count was not exactly the call.",
    "You got the count exactly, so everyone else lost a die. Ann went out. Bo went out.",
    "You got the count exactly and won a die back.",
    "You got the count exactly, but had no die to win back.",
    "You lost three dice: the table held enough for the call.",
    "You lost a life: the table held enough for the call. You went out.",
  ]);
});

test("a reveal in Japanese", () => {
  speak("ja");
  assert.equal(describeShowdown(game, challenged, []), "Annが「6が2個」とコール。あなたがダウト！");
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

test("a move that a CPU made is not told as the player's", () => {
  speak("en");
  assert.equal(
    describeShowdown(game, challenged, [0, 1]),
    "A CPU (for Ann) called two sixes. A CPU (for you) challenged.",
  );
});

test("a reveal says why ones did not count, unless they never do", () => {
  speak("en");
  const why = (wild_ones: string, locked: boolean, pure?: boolean) =>
    describePlainOnes(
      { rules: { wild_ones } } as Game,
      { ...challenged, call: { ...challenged.call, pure } },
      locked,
    );
  assert.equal(why("off", false), "");
  assert.match(why("on", true), /locked/);
  assert.match(why("until_called", true), /locked/);
  assert.match(why("until_called", false), /had been called/);
  assert.match(why("declared", false, true), /pure/);
});
