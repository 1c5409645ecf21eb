// Keeps input off controls that the player cannot have meant to press. There are two rules:
// a guarded control waits for a moment after it appears, shifts or is uncovered, and a repeated
// tap or Enter never carries over from one control to the next.
import { OVERLAYS } from "./keys";

const SHIFT_PX = 12;
const SAME_SPOT_PX = 30;
const FLASH_MS = 300;
const CONTROLS = "a, button, summary";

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

/** Show that a press arrived and was ignored, or the control would seem broken. */
export function showIgnored(control: Element): void {
  control.animate({ opacity: [0.3, 1] }, FLASH_MS);
}

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest("label") ?? target.closest(CONTROLS)) : null;

/** The latest press, and the control on which its run of repeats began. A key has no point. */
let last: { at: number; control: Element | null; point: DOMPoint | null } | null = null;

/** Whether this press repeats the last one, but what that was aimed at has gone. */
function isStray(control: Element | null, point: DOMPoint | null): boolean {
  if (!last || performance.now() - last.at >= momentMs()) return false;
  if (control === last.control || control?.matches("[data-repeatable]")) return false;
  if (!point || !last.point) return !point && !last.point && !!control && watched.has(control);
  const { x, y } = last.point;
  const sameSpot = Math.hypot(point.x - x, point.y - y) < SAME_SPOT_PX;
  return sameSpot && controlOf(document.elementFromPoint(x, y)) !== last.control;
}

function dropStrayRepeat(event: MouseEvent): void {
  const control = controlOf(event.target);
  const point = event.detail ? new DOMPoint(event.clientX, event.clientY) : null;
  const run = isStray(control, point) ? last : null;
  last = { at: performance.now(), control: run ? run.control : control, point };
  if (!run || !control) return;
  event.preventDefault();
  event.stopPropagation();
  showIgnored(control);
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
