// Keeps input off controls that the player cannot have meant to press. There are two rules:
// a guarded control waits for a moment after it appears, shifts or is uncovered, and a repeated
// tap or Enter never carries over from one control to the next.
import { OVERLAYS } from "./keys";

const SHIFT_PX = 12;
const SAME_SPOT_PX = 30;

/** How long the moment is. The stylesheet sets it. */
export const momentMs = () =>
  Number(getComputedStyle(document.documentElement).getPropertyValue("--moment-ms"));

interface Place {
  x: number;
  y: number;
  covered: boolean;
}

const watched = new Map<Element, { place: Place; onMove: () => void }>();

function placeOf(control: Element): Place {
  const { x, y, width, height } = control.getBoundingClientRect();
  const covered = [...document.querySelectorAll(OVERLAYS)].some((top) => !top.contains(control));
  return { x: x + width / 2, y: y + height / 2, covered };
}

/** Call `onMove` whenever `control` shifts or is uncovered, until the result is called. */
export function watchPlace(control: Element, onMove: () => void): () => void {
  watched.set(control, { place: placeOf(control), onMove });
  return () => watched.delete(control);
}

function noticeMoves(): void {
  for (const [control, watch] of watched) {
    const [was, now] = [watch.place, placeOf(control)];
    watch.place = now;
    const shifted = Math.hypot(now.x - was.x, now.y - was.y) > SHIFT_PX;
    if (shifted || (was.covered && !now.covered)) watch.onMove();
  }
}

/** Scrolling is the player's own doing, so it is no shift. */
function followScroll(): void {
  for (const [control, watch] of watched) watch.place = placeOf(control);
}

/** The latest press, and the control on which its run of repeats began. A key has no point. */
let last: { at: number; control: Element | null; point: DOMPoint | null } | null = null;

function repeatsLast(control: Element, point: DOMPoint | null): boolean {
  if (!last || performance.now() - last.at >= momentMs()) return false;
  if (!point || !last.point) return !point && !last.point && watched.has(control);
  const { x, y } = last.point;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const underLast = x >= left && x <= right && y >= top && y <= bottom;
  return underLast && Math.hypot(point.x - x, point.y - y) < SAME_SPOT_PX;
}

function dropStrayRepeat(event: MouseEvent): void {
  if (!(event.target instanceof Element)) return;
  const control = event.target.closest("label") ?? event.target.closest("a, button, summary");
  const point = event.detail ? new DOMPoint(event.clientX, event.clientY) : null;
  if (last && control && control !== last.control && repeatsLast(control, point)) {
    event.preventDefault();
    event.stopPropagation();
    last = { ...last, at: performance.now(), point };
  } else {
    last = { at: performance.now(), control, point };
  }
}

export function startGuard(): void {
  new MutationObserver(noticeMoves).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "aria-expanded"],
  });
  addEventListener("resize", noticeMoves);
  addEventListener("scroll", followScroll, { capture: true, passive: true });
  addEventListener("click", dropStrayRepeat, { capture: true });
  addEventListener(
    "keydown",
    ({ key }) => {
      if (key !== "Enter") last = null;
    },
    { capture: true },
  );
}
