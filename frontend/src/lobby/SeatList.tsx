import type { ComponentChildren } from "preact";
import type { Game, Seat } from "../api/types";
import { labelled } from "../bots/name";
import { ownSeat, seatName } from "../game/seats";
import { t } from "../i18n";
import { Cup } from "../ui/Dice";

interface Props {
  game: Game;
  /** A control to put beside a seat. */
  action?: (seat: Seat) => ComponentChildren;
}

export function SeatList({ game, action }: Props) {
  return (
    <ol class="seat-list" aria-label={t("lobby.seats")}>
      {game.seats.map((seat) => (
        <li key={`${seat.seat}:${seat.user ?? seat.held_for}`} data-kind={seat.kind}>
          <Cup seat={seat.seat} />
          <bdi class="truncate">
            {seat.held_name ? labelled(seat.held_name, seat.bot) : seatName(game, seat.seat)}
          </bdi>
          {seat.held_for && (
            <span class="badge">{seat.invited_by ? t("lobby.invited") : t("lobby.toCome")}</span>
          )}
          {seat.seat === game.host && !game.tournament && (
            <span class="badge warn">{t("lobby.host")}</span>
          )}
          {seat.seat === ownSeat(game) && <span class="badge good">{t("terms.you")}</span>}
          {action?.(seat)}
        </li>
      ))}
    </ol>
  );
}
