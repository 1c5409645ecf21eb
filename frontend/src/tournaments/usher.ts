// Takes a player's screen to their table when a round is dealt, and back to the standings after.
import { effect, signal, untracked } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { isOver } from "../game/seats";
import { inbox } from "../inbox/inbox";
import { visible } from "../lib/attention";
import { navigate, path, query } from "../lib/router";
import { storedByGame } from "../lib/storage";
import type { Session } from "../table/session";

// Long enough to read the last reveal, and well within the break.
const LINGER_MS = 6000;

/** Each table is gone to only once, so that Back, a reload and a second tab stay where they are. */
const visited = storedByGame<true>("tablesVisited", 40);
const isPlaying = signal(false);

/** A game, a half-filled form and the room's big screen must stay. */
const mustStay = () =>
  isPlaying.value || /^\/(new|account)\b/.test(path.value) || query.value.get("view") === "screen";

export function startUsher(): void {
  effect(() => {
    const games = inbox.value?.tournaments.flatMap(({ game }) => game ?? []);
    const next = games?.find((game) => !visited.get(game));
    if (!next || !visible.value || mustStay()) return;
    untracked(() => {
      visited.set(next, true);
      if (path.value !== `/g/${next}`) navigate(`/g/${next}`);
    });
  });
}

/** For any game that is on screen while it is live. */
export function useUsher(session: Session): void {
  const game = session.game.value;
  const { id, tournament } = game;
  const over = isOver(game);
  const seated = game.my_seats.length > 0;
  useEffect(() => {
    isPlaying.value = seated && !over && !game.slow;
    return () => {
      isPlaying.value = false;
    };
  }, [seated, over]);
  const toStandings = () => navigate(`/t/${tournament}`, { replace: true });
  const wasSeated = useRef(seated);
  useEffect(() => {
    // The table would only say that they left. The standings tell if the organiser removed them.
    const hasLeft =
      game.status === "lobby" || game.seats[game.my_former_seat ?? -1]?.left === "left";
    const lostSeat = wasSeated.current && !seated && !session.loggedOut.value;
    if (tournament && lostSeat && hasLeft) toStandings();
    wasSeated.current = seated;
  }, [seated]);
  useEffect(() => {
    if (!tournament || !seated) return;
    visited.set(id, true);
    if (!over) return;
    const timer = setInterval(() => {
      // Not from under a report that is being written.
      if (!document.querySelector("dialog[open]")) toStandings();
    }, LINGER_MS);
    return () => clearInterval(timer);
  }, [seated, over]);
}
