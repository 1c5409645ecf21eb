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
  return { legal, draft: new Draft(legal, signal(false)) };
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

/** Facing four threes, pure or not, among this many dice where calls are declared. */
function facingFourThrees(pure: boolean, max_quantity = 10) {
  const usual = { 2: 5, 3: 5, 4: 4, 5: 4, 6: 4 };
  const doubled: Record<number, number> = max_quantity < 8 ? {} : { 2: 8, 3: 8, 4: 8, 5: 8, 6: 8 };
  const legal = signal<Game["legal"]>({
    min_quantity: pure ? doubled : usual,
    min_pure_quantity: { 1: 4, ...usual, ...(!pure && { 2: 4, 3: 4 }) },
    max_quantity,
    challenge: true,
    exact: false,
  });
  return new Draft(legal, signal(pure));
}

test("pure is one step, before or after the face, and brings its own lowest quantity", () => {
  const draft = facingFourThrees(false);
  draft.chooseFace(2);
  assert.deepEqual([draft.call, draft.fei.value], [{ quantity: 5, face: 2 }, false]);
  draft.togglePure();
  assert.deepEqual(draft.call, { quantity: 4, face: 2, pure: true });
  draft.clear();
  draft.togglePure();
  draft.chooseFace(3);
  assert.deepEqual(draft.call, { quantity: 4, face: 3, pure: true });
});

test("after a pure call the draft stays pure, and doubles only when asked to", () => {
  const draft = facingFourThrees(true);
  draft.chooseFace(4);
  assert.deepEqual([draft.call, draft.fei.value], [{ quantity: 4, face: 4, pure: true }, false]);
  draft.togglePure();
  assert.deepEqual([draft.call, draft.fei.value], [{ quantity: 8, face: 4 }, true]);
  draft.clear();
  assert.equal(draft.pure.value, true);
});

test("a face that can only be called pure is, and that does not stick to the next", () => {
  const draft = facingFourThrees(false);
  draft.chooseFace(1);
  draft.togglePure();
  assert.deepEqual(draft.call, { quantity: 4, face: 1, pure: true });
  draft.chooseFace(6);
  assert.deepEqual(draft.call, { quantity: 4, face: 6 });

  const tooFewToDouble = facingFourThrees(true, 7);
  tooFewToDouble.chooseFace(6);
  tooFewToDouble.togglePure();
  assert.deepEqual(tooFewToDouble.call, { quantity: 4, face: 6, pure: true });
});
