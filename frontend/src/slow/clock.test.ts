import assert from "node:assert/strict";
import { test } from "node:test";
import { speak } from "../i18n/testing";
import { DAY, describeClock, HOUR, timeLeft } from "./clock";

test("a clock is named in the largest unit that divides it", () => {
  speak("en");
  assert.deepEqual(
    [600, 1.5 * HOUR, HOUR, 36 * HOUR, 7 * DAY].map(describeClock),
    ["600 s", "90 minutes", "1 hour", "36 hours", "7 days"].map((length) => `${length} per turn`),
  );
});

test("the time left is never overstated by a large unit", () => {
  speak("en");
  const seconds = [7 * DAY - 1, 2 * DAY - 1, 100 * 60, 100 * 60 - 1, 601, 600, 0.2, 0];
  assert.deepEqual(seconds.map(timeLeft), ["6d", "47h", "1h", "99m", "10m", "600s", "1s", "0s"]);
});
