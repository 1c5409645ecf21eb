import assert from "node:assert/strict";
import { test } from "node:test";
import { FACES, range } from "../lib/range";
import { t } from ".";
import { formatChance, formatList, joinSentences } from "./format";
import { bestMatch } from "./match";
import { speak, TAGS } from "./testing";

const call = (quantity: number, face: number) => t("terms.call", { quantity, face });

test("English spells numbers, and counts in plurals and ordinals", () => {
  speak("en");
  assert.deepEqual(
    [call(1, 1), call(1, 6), call(2, 6), call(0, 4), call(21, 3), call(30, 5)],
    ["one one", "one six", "two sixes", "no fours", "twenty-one threes", "thirty fives"],
  );
  assert.deepEqual(
    [1, 2].map((count) => t("terms.dice", { count })),
    ["1 die", "2 dice"],
  );
  assert.deepEqual(
    range(1, 4).map((place) => t("replay.place", { place })),
    ["1st", "2nd", "3rd", "4th"],
  );
  assert.equal(t("table.place", { place: 2, of: 6 }), "You came second of 6.");
  assert.equal(t("table.between", { lowest: 9, highest: 9, choices: 1 }), "Only 9 is a raise");
  assert.equal(formatList([1, 4, 6]), "1, 4, 6");
  assert.equal(joinSentences(["One.", "", "Two."]), "One. Two.");
});

test("Japanese uses figures, and its own punctuation", () => {
  speak("ja");
  assert.deepEqual([call(1, 6), call(21, 3)], ["6が1個", "3が21個"]);
  assert.equal(t("table.place", { place: 2, of: 6 }), "あなたは6人中2位でした。");
  assert.equal(t("table.between", { lowest: 3, highest: 9, choices: 7 }), "3〜9個から選択");
  assert.equal(formatList([1, 4, 6]), "1、4、6");
  assert.equal(joinSentences(["一。", "二。"]), "一。二。");
});

for (const tag of TAGS) {
  test(`${tag} has different words for every call and every face`, () => {
    speak(tag);
    const calls = range(1, 30).flatMap((quantity) => FACES.map((face) => call(quantity, face)));
    assert.equal(new Set(calls).size, 180);
    assert.equal(new Set(FACES.map((face) => t("terms.face", { face }))).size, 6);
  });
}

test("a name is never read as a message", () => {
  speak("en");
  assert.equal(t("story.won", { who: "{who} '#' <b>" }), "{who} '#' <b> won!");
});

test("a chance is 0% or 100% only when it is certain", () => {
  assert.deepEqual([0, 0.004, 0.5, 0.996, 1].map(formatChance), [
    "0%",
    "<1%",
    "50%",
    ">99%",
    "100%",
  ]);
});

test("the browser's languages are matched by language and script, then by region", () => {
  const offered = ["en", "ja", "pt-BR", "pt-PT", "zh-Hans"];
  const match = (...wanted: string[]) => bestMatch(wanted, offered);
  assert.equal(match("JA-jp", "en"), "ja");
  assert.equal(match("fr", "en-GB", "ja"), "en");
  for (const tag of ["zh", "zh-CN", "zh-SG", "zh-Hans-HK"]) assert.equal(match(tag), "zh-Hans");
  assert.equal(match("zh-TW", "ja"), "ja");
  assert.equal(match("pt-PT"), "pt-PT");
  assert.equal(match("en-US@posix", "fr"), undefined);
});
