import type { ComponentChildren } from "preact";
import type { Game, Seat } from "../api/types";
import { terms } from "../i18n/terms";
import { ownSeat, seatName } from "../lib/seats";
import { Cup } from "../ui/Dice";
import { lobbyText } from "./text";

interface Props {
  game: Game;
  /** A control to put beside a seat. */
  action?: (seat: Seat) => ComponentChildren;
}

export function SeatList({ game, action }: Props) {
  const t = lobbyText.value;
  return (
    <ol class="seat-list" aria-label={t.seats}>
      {game.seats.map((seat) => (
        <li key={`${seat.seat}:${seat.user}`} data-kind={seat.kind}>
          <Cup seat={seat.seat} />
          <bdi class="truncate">{seat.kind === "empty" ? t.open : seatName(game, seat.seat)}</bdi>
          {seat.seat === game.host && <span class="badge warn">{t.host}</span>}
          {seat.seat === ownSeat(game) && <span class="badge good">{terms.value.you}</span>}
          {action?.(seat)}
        </li>
      ))}
    </ol>
  );
}
