import type { Game, Seat, Summary } from "../api/types";
import { labelled } from "../bots/name";
import { t } from "../i18n";
import { storedByGame } from "../lib/storage";

type Table = Pick<Game, "id" | "mode"> & { seats: Pick<Seat, "kind" | "name" | "bot">[] };

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolate = (name: string) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** Pass-and-play names, which never leave the device. */
export const localNames = storedByGame<string[]>("names", 50);

function givenName(game: Table, seat: number): string {
  if (game.seats[seat]?.kind === "empty") return t("lobby.open");
  if (game.seats[seat]?.kind === "cpu") return t("terms.cpuSeat", { number: seat });
  return game.mode === "pass_and_play"
    ? localNames.get(game.id)?.[seat]?.trim() || t("terms.player", { number: seat + 1 })
    : labelled(game.seats[seat]?.name || t("terms.erased"), game.seats[seat]?.bot);
}

/**
 * A seat's name, safe to put in a sentence. It carries its seat's number if it could be taken for
 * "You", or for another pass-and-play name. The server tells apart the names that it knows.
 */
export function seatName(game: Table, seat: number): string {
  const name = givenName(game, seat);
  if (game.seats[seat]?.kind === "empty") return name;
  const others = game.seats.flatMap(({ kind }, other) =>
    other === seat || kind === "empty" ? [] : givenName(game, other),
  );
  const taken = [t("terms.you"), ...others].some(
    (other) => other.toLowerCase() === name.toLowerCase(),
  );
  return taken ? `${isolate(name)} (${seat + 1})` : isolate(name);
}

/** The one seat that is the reader's own: none for a spectator, or on a shared device. */
export function ownSeat(game: Pick<Game, "mode" | "my_seats">): number | null {
  return game.mode === "pass_and_play" ? null : (game.my_seats[0] ?? null);
}

/** The reader's seat in one of their listed games. If a CPU won with it, it bears no user. */
export function listedSeat({ seats }: Summary, reader: string | undefined): number | undefined {
  const own = seats.find(({ user }) => user === reader) ?? seats.find((seat) => seat.stood_in_for);
  return own?.seat;
}

/** "You" for the reader's own seat, otherwise its name. */
export function seatLabel(game: Table & Pick<Game, "my_seats">, seat: number): string {
  return seat === ownSeat(game) ? t("terms.you") : seatName(game, seat);
}

export const isOver = (game: Pick<Game, "status">) =>
  game.status !== "lobby" && game.status !== "playing";

export const isSoloRated = (game: Pick<Game, "mode" | "rated">) =>
  game.mode === "computer" && game.rated;
