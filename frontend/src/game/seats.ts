import type { Game, Seat } from "../api/types";
import { t } from "../i18n";
import { storedByGame } from "../lib/storage";

type Table = Pick<Game, "id" | "mode"> & { seats: Pick<Seat, "kind" | "name">[] };

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Pass-and-play names, which never leave the device. */
export const localNames = storedByGame<string[]>("names", 50);

function givenName(game: Table, seat: number): string {
  return game.mode === "pass_and_play"
    ? localNames.get(game.id)?.[seat]?.trim() || t("terms.player", { number: seat + 1 })
    : game.seats[seat]?.name || t("terms.erased");
}

/**
 * A seat's name, safe to put in a sentence. A right-to-left one cannot reorder its neighbours, and
 * one that could be taken for another seat's, or for "You", carries its seat's number.
 */
export function seatName(game: Table, seat: number): string {
  const name = givenName(game, seat);
  const others = game.seats.flatMap(({ kind }, other) =>
    other === seat || kind === "empty" ? [] : givenName(game, other),
  );
  const taken = [t("terms.you"), ...others].some(
    (other) => other.toLowerCase() === name.toLowerCase(),
  );
  const isolated = RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
  return taken ? `${isolated} (${seat + 1})` : isolated;
}

/** The one seat that is the reader's own: none for a spectator, or on a shared device. */
export function ownSeat(game: Pick<Game, "mode" | "my_seats">): number | null {
  return game.mode === "pass_and_play" ? null : (game.my_seats[0] ?? null);
}

/** "You" for the reader's own seat, otherwise its name. */
export function seatLabel(game: Table & Pick<Game, "my_seats">, seat: number): string {
  return seat === ownSeat(game) ? t("terms.you") : seatName(game, seat);
}

export const isOver = (game: Pick<Game, "status">) =>
  game.status !== "lobby" && game.status !== "playing";
