import { stored, storedByGame } from "../lib/storage";

export const talkMuted = stored("talkMuted", false);

const mutedSeats = storedByGame<number[]>("mutedSeats", 50);

export const isMuted = (game: string, seat: number) =>
  talkMuted.value || Boolean(mutedSeats.get(game)?.includes(seat));

export function muteSeat(game: string, seat: number, muted: boolean): void {
  const others = (mutedSeats.get(game) ?? []).filter((other) => other !== seat);
  mutedSeats.set(game, muted ? [...others, seat] : others);
}
