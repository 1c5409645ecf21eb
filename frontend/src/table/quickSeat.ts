// A quick-play room starts by itself, so its players would wait for someone whose tab has closed.
import { postAtExit } from "../api/client";
import { storedByGame } from "../lib/storage";
import { complain } from "../ui/Toast";
import type { Session } from "./session";

const RELOAD_MS = 3000;

const freedAtExit = storedByGame<boolean>("freedAtExit", 5);

/** A reload looks like a close, so a seat is freed only if it can be taken again. */
function canComeBack(session: Session): boolean {
  const { starts_at, seats } = session.game.value;
  const staysOpen = seats.filter(({ user }) => user).length > 1;
  return staysOpen && starts_at !== null && session.until(starts_at) > RELOAD_MS;
}

/** Free a quick-play seat if the page closes, until the result is called. */
export function freeQuickSeatAtExit(session: Session): () => void {
  const { id, can_join } = session.game.value;
  if (freedAtExit.get(id)) {
    freedAtExit.set(id, false);
    if (can_join) session.sit().catch(complain);
  }
  function free(): void {
    const { my_seats, version } = session.game.value;
    if (!my_seats.length || !canComeBack(session)) return;
    freedAtExit.set(id, true);
    // With the version, this cannot give up a game that has started meanwhile.
    postAtExit(`/games/${id}/leave`, { expected_version: version });
  }
  addEventListener("pagehide", free);
  return () => removeEventListener("pagehide", free);
}
