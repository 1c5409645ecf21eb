import type { Call, Game, Round } from "../api/types";
import { ownSeat, seatLabel } from "../game/seats";
import { lastReveal, mover, roundKind } from "../game/story";
import { t } from "../i18n";
import { capitalise } from "../i18n/format";
import { range } from "../lib/range";
import { CallMark, Die } from "../ui/Dice";
import { Icon } from "../ui/Icon";
import { Countdown } from "./Countdown";
import { HintCard } from "./HintCard";
import { RevealPanel } from "./RevealPanel";
import { Opponents, SeatView } from "./Seats";
import type { RollOff, Session } from "./session";
import type { Turn } from "./turn";

interface Props {
  session: Session;
  turn: Turn;
}

/** The roll-off stays on the table until the reader has had a turn; a spectator has none. */
function rollOffToShow(session: Session): RollOff {
  const { round, my_seats } = session.game.value;
  const endsIt = ({ seat }: Call) => !my_seats.length || my_seats.includes(seat);
  const shown = round?.number === 1 && !round.calls.some(endsIt);
  return shown ? session.rollOff.value : [];
}

function RoundLine({ session, round }: { session: Session; round: Round }) {
  const game = session.game.value;
  const kind = roundKind(game, round);
  const inPlay = game.seats.reduce((sum, seat) => sum + seat.dice, 0);
  return (
    <p class="round-line">
      <span>
        {t("terms.round", { number: round.number })} · {t("table.inPlay", { dice: inPlay })}
      </span>
      {kind && (
        <span key={kind} class="round-kind" data-kind={kind}>
          <Icon name={kind === "locked" ? "lock" : "star"} />
          {t(`story.${kind}`)}
        </span>
      )}
    </p>
  );
}

function StandingCall({ game, round }: { game: Game; round: Round }) {
  const call = round.calls.at(-1);
  if (!call) return <p class="standing empty">{t("table.noCall")}</p>;
  const fei = round.calls.at(-2)?.pure && !call.pure;
  return (
    <p key={round.calls.length} class="standing">
      <span class="sr-only">{t("table.standing")}: </span>
      <CallMark {...call} />
      <span class="standing-words">
        <small class="truncate">
          {t(fei ? "table.feiBy" : "table.calledBy", { who: mover(game, call.seat, call.auto) })}
        </small>
        <span aria-hidden="true">{capitalise(t("terms.call", call))}</span>
      </span>
    </p>
  );
}

function Hand({ session, turn }: Props) {
  const game = session.game.value;
  const hand = turn.hand.value;
  if (!hand) {
    const hidden = game.mode === "pass_and_play" ? (game.seats[game.turn ?? -1]?.dice ?? 0) : 0;
    return (
      <div class="hand">
        {range(1, hidden).map((place) => (
          <span key={place} class="hidden-die" aria-hidden="true" />
        ))}
        {!game.my_seats.length && <p>{t("table.watching")}</p>}
      </div>
    );
  }
  if (!hand.length) return <p class="hand">{t("table.youAreOut")}</p>;
  return (
    <fieldset key={game.round?.number} class="hand" aria-label={t("table.yourDice")}>
      {hand.map((face, index) => (
        <button
          key={index}
          type="button"
          style={{ "--order": index }}
          aria-label={t("table.yourDie", { face })}
          aria-pressed={turn.draft.face.value === face}
          disabled={!turn.draft.canCall(face)}
          onClick={() => turn.draft.toggleFace(face)}
        >
          <Die face={face} />
        </button>
      ))}
    </fieldset>
  );
}

function Calling({ session, turn }: Props) {
  const game = session.game.value;
  const { round, deadline } = game;
  const own = game.seats[ownSeat(game) ?? -1];
  const rollOff = rollOffToShow(session);
  const opened = rollOff.length > 1 ? "story.openedAfterTie" : "story.opened";
  return (
    <>
      <Opponents game={game} rollOff={rollOff} />
      <div class="middle">
        {round && <RoundLine session={session} round={round} />}
        <div class="middle-call">
          {round && <StandingCall game={game} round={round} />}
          {deadline && <Countdown session={session} to={deadline} total={game.turn_seconds} />}
        </div>
        {round && rollOff.length > 0 && (
          <p class="roll-off">{t(opened, { who: seatLabel(game, round.opener) })}</p>
        )}
      </div>
      <div class="hint-slot" role="status">
        {turn.hint.value && <HintCard hint={turn.hint.value} pure={turn.draft.pure.value} />}
      </div>
      <div class="near-edge">
        {own && <SeatView game={game} seat={own} rollOff={rollOff} />}
        {game.status === "playing" && <Hand session={session} turn={turn} />}
      </div>
    </>
  );
}

export function Board({ session, turn }: Props) {
  const game = session.game.value;
  const reveal = game.phase === "reveal" || game.winner !== null ? lastReveal(game) : null;
  function tapped({ target }: MouseEvent): void {
    if (!(target instanceof Element) || target.closest("button")) return;
    if (target.closest(".hint")) turn.toggleHint();
    else turn.draft.clear();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Esc does the same from the keyboard
    <section class="board felt" aria-label={t("table.board")} onClick={tapped}>
      {reveal ? (
        <RevealPanel key={reveal.round} game={game} reveal={reveal} />
      ) : (
        <Calling session={session} turn={turn} />
      )}
    </section>
  );
}
