import type { Session } from "./session";
import type { Turn } from "./turn";

export function canPause({ game: { value: game } }: Session): boolean {
  const seatedInPlay = game.status === "playing" && game.my_seats.length > 0;
  return seatedInPlay && game.mode !== "online" && game.paused !== "operator";
}

export function togglePause(session: Session, turn: Turn): void {
  turn.cover();
  session.request(session.game.value.paused ? "resume" : "pause");
}

/** Drafting by key takes the focus off the last button used, or Enter would press that again. */
function focusDock(): void {
  document.querySelector<HTMLElement>(".dock")?.focus({ preventScroll: true });
}

/** Act on a key at the table, and say whether it meant something. */
export function handleKey(key: string, session: Session, turn: Turn): boolean {
  if (turn.covered.value) return false;
  if (key === "p" && canPause(session)) {
    togglePause(session, turn);
  } else if (key === "enter" && session.game.value.can_continue) {
    session.move("continue");
  } else if (!turn.legal.value) {
    return false;
  } else if (/^[1-6]$/.test(key)) {
    turn.draft.chooseFace(Number(key));
    focusDock();
  } else if (key === "arrowup" || key === "arrowdown") {
    if (document.activeElement?.matches(".call-list")) return false;
    turn.draft.stepQuantity(key === "arrowup" ? 1 : -1);
    focusDock();
  } else if (key === "enter") {
    turn.call();
  } else if (key === "c" || key === "e") {
    turn.judge(key === "c" ? "challenge" : "exact");
  } else if (key === "escape") {
    turn.draft.clear();
    turn.hint.value = null;
  } else {
    return false;
  }
  return true;
}
