import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import type { Game } from "../api/types";
import { Draft } from "./draft";

/** Facing three fours among ten dice, where ones cannot be called. */
function facingThreeFours() {
  const legal = signal<Game["legal"]>({
    min_quantity: { 2: 4, 3: 4, 4: 4, 5: 3, 6: 3 },
    max_quantity: 10,
    challenge: true,
    exact: false,
  });
  return { legal, draft: new Draft(legal) };
}

test("a face comes with its lowest quantity, unless it cannot be called", () => {
  const { draft } = facingThreeFours();
  draft.chooseFace(1);
  assert.equal(draft.face.value, null);
  draft.chooseFace(2);
  assert.deepEqual(draft.call, { quantity: 4, face: 2 });
  draft.chooseFace(5);
  assert.deepEqual(draft.call, { quantity: 3, face: 5 });
});

test("a quantity that the player chose is kept while it is legal", () => {
  const { draft } = facingThreeFours();
  draft.setQuantity(7);
  draft.chooseFace(5);
  assert.deepEqual(draft.call, { quantity: 7, face: 5 });
  draft.setQuantity(3);
  draft.chooseFace(2);
  assert.deepEqual(draft.call, { quantity: 4, face: 2 });
});

test("a typed quantity may be wide or padded, but must be a whole number in range", () => {
  const { draft } = facingThreeFours();
  draft.chooseFace(5);
  const read = (typed: string) => {
    draft.setQuantity(typed);
    return draft.call?.quantity;
  };
  assert.deepEqual(["3", "１０", " 5 "].map(read), [3, 10, 5]);
  for (const typed of ["2", "11", "4.5", "-4", "1e1", "x", ""])
    assert.equal(read(typed), undefined, typed);
});

test("stepping starts at the lowest quantity and stops at both ends", () => {
  const { draft } = facingThreeFours();
  const step = (by: 1 | -1) => {
    draft.stepQuantity(by);
    return draft.quantity.value;
  };
  assert.deepEqual([step(1), step(-1), step(1)], [3, 3, 4]);
  draft.setQuantity(10);
  assert.equal(step(1), 10);
});

test("choosing the same face again clears the draft", () => {
  const { draft } = facingThreeFours();
  draft.toggleFace(6);
  draft.toggleFace(6);
  assert.deepEqual([draft.face.value, draft.typed.value], [null, ""]);
});

test("there is no call once the turn has passed", () => {
  const { draft, legal } = facingThreeFours();
  draft.chooseFace(6);
  legal.value = null;
  assert.equal(draft.call, null);
});
