import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import type { Game } from "../api/types";
import { Draft } from "./draft";

/** Facing three fours among ten dice, where ones cannot be called. */
function facingThreeFours() {
  const legal = signal<Game["legal"]>({
    min_quantity: { 2: 4, 3: 4, 4: 4, 5: 3, 6: 3 },
    min_pure_quantity: {},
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

/** Facing four threes pure, among this many dice. */
function facingAPureCall(max_quantity: number) {
  const min_quantity: Record<number, number> =
    max_quantity < 8 ? {} : { 2: 8, 3: 8, 4: 8, 5: 8, 6: 8 };
  const min_pure_quantity = { 1: 4, 2: 5, 3: 5, 4: 4, 5: 4, 6: 4 };
  return new Draft(
    signal({ min_quantity, min_pure_quantity, max_quantity, challenge: true, exact: false }),
  );
}

test("pure is one step, before or after the face, and brings its own lowest quantity", () => {
  const draft = facingAPureCall(10);
  draft.chooseFace(4);
  assert.deepEqual(draft.call, { quantity: 8, face: 4 });
  draft.togglePure();
  assert.deepEqual(draft.call, { quantity: 4, face: 4, pure: true });
  draft.clear();
  draft.togglePure();
  draft.chooseFace(2);
  assert.deepEqual(draft.call, { quantity: 5, face: 2, pure: true });
  draft.togglePure();
  assert.deepEqual(draft.call, { quantity: 8, face: 2 });
});

test("a face that can only be called pure is, and that does not stick to the next", () => {
  const draft = facingAPureCall(10);
  draft.chooseFace(1);
  draft.togglePure();
  assert.deepEqual(draft.call, { quantity: 4, face: 1, pure: true });
  draft.chooseFace(6);
  assert.deepEqual(draft.call, { quantity: 8, face: 6 });

  const tooFewToDouble = facingAPureCall(7);
  tooFewToDouble.chooseFace(6);
  assert.deepEqual(tooFewToDouble.call, { quantity: 4, face: 6, pure: true });
});
