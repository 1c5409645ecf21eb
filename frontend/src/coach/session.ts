import type { Game, Move } from "../api/types";
import { t } from "../i18n";
import type { Draft } from "../table/draft";
import { Session } from "../table/session";
import { complain } from "../ui/Toast";

/** A position has nobody's name in it, and the server's "Seat 1" is only in English. */
const withSeatNames = (view: Game): Game => ({
  ...view,
  seats: view.seats.map((seat) =>
    seat.kind === "human" ? { ...seat, name: t("terms.player", { number: seat.seat + 1 }) } : seat,
  ),
});

/** A table that stands still: a move goes to `answer`, and not to a game. */
export class DrillSession extends Session {
  constructor(
    view: Game,
    private readonly answer: (move: Move) => Promise<void>,
  ) {
    super(withSeatNames(view));
  }

  override call(call: NonNullable<Draft["call"]>): void {
    this.send({ move: "call", ...call });
  }

  override move(move: "challenge" | "exact"): void {
    this.send({ move });
  }

  /** Stop offering moves, or offer them again. */
  offer(legal: Game["legal"]): void {
    this.game.value = { ...this.game.peek(), legal };
  }

  private send(move: Move): void {
    this.play(() => this.answer(move).then(() => null))?.catch(complain);
  }
}
