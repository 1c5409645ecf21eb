import type { Game } from "../api/types";
import { t } from "../i18n";
import { pressByKey } from "../ui/GuardedButton";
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

/** Take the focus off the last control used, or it would keep Enter and the letters for itself. */
export function focusDock(): void {
  document.querySelector<HTMLElement>(".dock")?.focus({ preventScroll: true });
}

export function focusDockAfterDrafting({ target, detail }: MouseEvent): void {
  const drafting = target instanceof Element && target.closest(".pick, .hand, .draft");
  if (drafting && detail) focusDock();
}

function whyBarred({ round, rules }: Game, face: number): string {
  const standing = round?.calls.at(-1);
  if (round?.locked && standing && standing.face !== face)
    return t("table.barred.locked", standing);
  if (!standing && face === 1 && rules.wild_ones === "on") return t("table.barred.opening");
  return t("table.barred.face", { face });
}

function judge(move: "challenge" | "exact", key: "C" | "E", session: Session, turn: Turn): void {
  if (session.busy.value) return;
  if (!turn.legal.value?.[move]) turn.object(t(`table.barred.${move}`));
  else if (!pressByKey(key)) turn.object(t("table.barred.tooSoon", { key }));
}

/** Act on a key at the table, and say whether it meant something. */
export function handleKey(key: string, session: Session, turn: Turn): boolean {
  const game = session.game.value;
  if (turn.covered.value) return false;
  if (key === "p" && canPause(session)) {
    togglePause(session, turn);
  } else if (key === "enter" && game.can_continue) {
    pressByKey("Enter");
  } else if (!turn.legal.value) {
    return false;
  } else if (/^[1-6]$/.test(key)) {
    const face = Number(key);
    if (turn.draft.canCall(face)) turn.draft.chooseFace(face);
    else turn.object(whyBarred(game, face));
    focusDock();
  } else if (key === "arrowup" || key === "arrowdown") {
    if (document.activeElement?.matches(".call-list")) return false;
    turn.draft.stepQuantity(key === "arrowup" ? 1 : -1);
    focusDock();
  } else if (key === "enter") {
    turn.call();
  } else if (key === "z" && game.rules.wild_ones === "declared") {
    turn.draft.togglePure();
    focusDock();
  } else if (key === "c") {
    judge("challenge", "C", session, turn);
  } else if (key === "e") {
    judge("exact", "E", session, turn);
  } else if (key === "escape") {
    turn.draft.clear();
    turn.hint.value = null;
    turn.objection.value = "";
  } else {
    return false;
  }
  return true;
}
