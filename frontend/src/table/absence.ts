// A game that moves on by itself waits while its only player is looking at something else.
import { effect, signal, untracked } from "@preact/signals";
import { postAtExit } from "../api/client";
import { storedByGame } from "../lib/storage";
import type { Session } from "./session";

/** The games that were paused for that reason, and not by their player. */
export const pausedInAbsence = storedByGame<boolean>("pausedInAbsence", 50);

/** Pause when the table goes out of sight and resume when it is back, until the result is called. */
export function waitInAbsence(session: Session): () => void {
  const { id } = session.game.value;
  const present = signal(!document.hidden);
  function leave(): void {
    const { mode, pace, status, paused, my_seats } = session.game.value;
    const running = mode !== "online" && pace === "auto" && status === "playing" && !paused;
    const wasPresent = present.value;
    present.value = false;
    if (!wasPresent || !running || !my_seats.length) return;
    pausedInAbsence.set(id, true);
    postAtExit(`/games/${id}/pause`);
  }
  function look(): void {
    if (document.hidden) leave();
    else present.value = true;
  }
  // After a reload, the pause may arrive later than the page does.
  const stopResuming = effect(() => {
    if (!present.value || session.game.value.paused !== "player") return;
    if (!untracked(() => pausedInAbsence.get(id))) return;
    pausedInAbsence.set(id, false);
    untracked(() => session.request("resume"));
  });
  const listening = new AbortController();
  document.addEventListener("visibilitychange", look, { signal: listening.signal });
  addEventListener("pageshow", look, { signal: listening.signal });
  addEventListener("pagehide", leave, { signal: listening.signal });
  return () => {
    listening.abort();
    stopResuming();
    leave();
  };
}
