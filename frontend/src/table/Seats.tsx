import type { Game, Seat } from "../api/types";
import { Lives } from "../game/Stakes";
import { ownSeat, seatLabel } from "../game/seats";
import { t } from "../i18n";
import { formatList } from "../i18n/format";
import { SeatBubble } from "../talk/Bubble";
import { CallMark, Cup, Die } from "../ui/Dice";
import type { RollOff } from "./session";

interface SeatProps {
  game: Game;
  seat: Seat;
  rollOff: RollOff;
}

/** A seat's roll-off dice. One that led to another attempt was a tie. */
function Rolls({ game, seat: { seat }, rollOff }: SeatProps) {
  const rolls = rollOff.flatMap((attempt, index) => {
    const face = attempt[seat];
    const tied = Boolean(rollOff[index + 1]?.[seat]);
    const won = index === rollOff.length - 1 && seat === game.round?.opener;
    return face ? { face, tied, won } : [];
  });
  const spoken = rolls.map(({ face, tied }) => (tied ? `${face} (${t("table.tie")})` : face));
  return (
    <span class="rolls" role="img" aria-label={t("table.rollOff", { faces: formatList(spoken) })}>
      {rolls.map(({ face, tied, won }, index) => (
        <Die key={index} face={face} mark={won ? "match" : tied ? "miss" : undefined} />
      ))}
    </span>
  );
}

function Status({ game, seat, rollOff }: SeatProps) {
  const call = game.round?.calls.findLast((made) => made.seat === seat.seat);
  if (!seat.dice) return <span class="seat-tag">{t("table.out")}</span>;
  if (seat.away) return <span class="seat-tag away">{t("table.away")}</span>;
  if (rollOff.length) return <Rolls game={game} seat={seat} rollOff={rollOff} />;
  if (!call) return null;
  return (
    <span key={`${call.quantity}-${call.face}-${call.pure}`} class="seat-call">
      <CallMark {...call} />
    </span>
  );
}

export function SeatView({ game, seat, rollOff }: SeatProps) {
  const toMove = game.turn === seat.seat;
  return (
    <div class="seat" data-turn={toMove} data-out={!seat.dice}>
      <bdi class="seat-name truncate" title={seatLabel(game, seat.seat)}>
        {seatLabel(game, seat.seat)}
      </bdi>
      <span key={game.round?.number} class="seat-cup">
        <Cup seat={seat.seat} count={seat.dice} />
        <Lives count={seat.lives} />
      </span>
      <span class="sr-only">
        {formatList([
          t("terms.dice", { count: seat.dice }),
          ...(toMove ? [t("table.toMove")] : []),
        ])}
      </span>
      <span class="seat-status">
        <Status game={game} seat={seat} rollOff={rollOff} />
      </span>
      <SeatBubble game={game} seat={seat.seat} />
    </div>
  );
}

/** The other seats, in the order of play from the reader's own, along the table's far edge. */
export function Opponents({ game, rollOff }: Omit<SeatProps, "seat">) {
  const own = ownSeat(game);
  const others =
    own === null ? game.seats : [...game.seats.slice(own + 1), ...game.seats.slice(0, own)];
  const middle = (others.length - 1) / 2;
  return (
    <ol class="opponents" data-count={others.length}>
      {others.map((seat, index) => (
        <li key={seat.seat} style={{ "--from-middle": ((index - middle) / (middle + 0.5)) ** 2 }}>
          <SeatView game={game} seat={seat} rollOff={rollOff} />
        </li>
      ))}
    </ol>
  );
}
