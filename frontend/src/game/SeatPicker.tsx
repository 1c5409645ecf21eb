import type { Game } from "../api/types";
import { seatLabel } from "./seats";
import "./seats.css";

interface Props {
  game: Game;
  legend: string;
  /** What choosing no seat is called. */
  all: string;
  value: number | null;
  onChange: (seat: number | null) => void;
}

/** Buttons rather than radios, which would take the arrow keys from the replay once clicked. */
export function SeatPicker({ game, legend, all, value, onChange }: Props) {
  return (
    <fieldset class="choice seat-picker">
      <legend>{legend}</legend>
      <div>
        {[null, ...game.seats.map(({ seat }) => seat)].map((seat) => (
          <button
            key={seat ?? all}
            type="button"
            class="button"
            data-seat={seat}
            aria-pressed={seat === value}
            onClick={() => onChange(seat)}
          >
            {seat === null ? all : <bdi class="seat-dot truncate">{seatLabel(game, seat)}</bdi>}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
