import { useEffect, useRef } from "preact/hooks";
import { LogInOffer } from "../account/LogInLink";
import { isOver, ownSeat, seatLabel } from "../game/seats";
import { t } from "../i18n";
import { formatList } from "../i18n/format";
import { StandingsButton } from "../tournaments/TableLobby";
import { GuardedButton } from "../ui/GuardedButton";
import { Icon } from "../ui/Icon";
import { complain } from "../ui/Toast";
import { Controls } from "./Controls";
import { Countdown } from "./Countdown";
import { EndPanel } from "./EndPanel";
import type { Session } from "./session";
import type { Turn } from "./turn";

interface Props {
  session: Session;
  turn: Turn;
}

/** The note at the foot keeps Reveal my dice away from where Make call just was. */
function Handover({ session, turn }: Props) {
  const game = session.game.value;
  if (session.busy.value) {
    return (
      <div class="panel">
        <p class="note sending">{t("table.sending")}</p>
      </div>
    );
  }
  return (
    <div class="panel handover">
      <div role="alert">
        <h2>{t("table.handTo", { who: seatLabel(game, game.turn ?? 0) })}</h2>
        <p class="note">{t("table.lookAway")}</p>
      </div>
      <GuardedButton class="button primary" onPress={() => turn.uncover()}>
        <Icon name="eye" />
        {t("table.uncover")}
      </GuardedButton>
      <p class="note handover-foot">{t("table.coverNote")}</p>
    </div>
  );
}

function Paused({ session }: { session: Session }) {
  const { paused, my_seats } = session.game.value;
  const [title, note] =
    paused === "operator"
      ? [t("notices.frozen"), t("notices.frozenNote")]
      : [t("table.paused"), t("table.pausedNote")];
  return (
    <div class="panel">
      <div role="alert">
        <h2>{title}</h2>
        <p class="note">{note}</p>
      </div>
      {!my_seats.length && !session.loggedOut.value && <LogInOffer note={t("account.yourSeat")} />}
      {paused === "player" && my_seats.length > 0 && (
        <GuardedButton
          class="button primary"
          busy={session.busy.value}
          onPress={() => session.request("resume")}
        >
          <Icon name="play" />
          {t("table.resume")}
        </GuardedButton>
      )}
    </div>
  );
}

/** A reveal, or a round that the reader only watches. */
function Between({ session }: { session: Session }) {
  const game = session.game.value;
  const busy = session.busy.value;
  const own = game.seats[ownSeat(game) ?? -1];
  const ready = game.seats.filter((seat) => seat.ready).map(({ seat }) => seatLabel(game, seat));
  const label =
    game.phase === "calling"
      ? t("table.continueCpu")
      : own?.ready
        ? t("table.waitingForOthers")
        : t("table.nextRound");
  return (
    <div class="panel between">
      {game.turn !== null && (
        <p class="note">{t("table.turnOf", { who: seatLabel(game, game.turn) })}</p>
      )}
      {game.next_round_at && (
        <p class="note">
          {t("table.nextRoundIn")} <Countdown session={session} to={game.next_round_at} />
          {ready.length > 0 && ` · ${t("table.ready")}: ${formatList(ready)}`}
        </p>
      )}
      {!game.my_seats.length && !session.loggedOut.value && (
        <LogInOffer note={t("account.yourSeat")} />
      )}
      {!game.my_seats.length && <StandingsButton game={game} />}
      {game.my_seats.length > 0 && (
        <div class="actions">
          {(game.phase === "reveal" || game.pace === "step") && (
            <GuardedButton
              class="button primary"
              key={game.phase}
              shortcut="Enter"
              repeatable={game.phase === "calling"}
              busy={busy}
              disabled={!game.can_continue}
              onPress={() => session.move("continue")}
            >
              {label}
              {game.can_continue && <Icon name="arrow" />}
            </GuardedButton>
          )}
          {own?.dice === 0 && <StandingsButton game={game} />}
          {game.mode === "computer" && own?.dice === 0 && (
            <GuardedButton
              class="button"
              busy={busy}
              disabled={game.pace === "instant"}
              onPress={() => session.change({ pace: "instant" }).catch(complain)}
            >
              <Icon name="skip" />
              {t("table.skip")}
            </GuardedButton>
          )}
        </div>
      )}
    </div>
  );
}

function Contents({ session, turn }: Props) {
  const game = session.game.value;
  const holdsDice = game.my_seats.some((seat) => game.seats[seat]?.dice);
  if (isOver(game)) return <EndPanel game={game} />;
  if (game.paused) return <Paused session={session} />;
  if (game.phase === "reveal" || !holdsDice) return <Between session={session} />;
  if (turn.covered.value) return <Handover session={session} turn={turn} />;
  return <Controls session={session} turn={turn} />;
}

/** Whatever the reader can do now. */
export function Dock({ session, turn }: Props) {
  const dock = useRef<HTMLElement>(null);
  const { version } = session.game.value;
  const covered = turn.covered.value;
  useEffect(() => {
    // The button just used may be gone or disabled; keep the keyboard's place at the controls.
    if (document.activeElement?.matches("body, :disabled"))
      dock.current?.focus({ preventScroll: true });
  }, [version, covered]);
  return (
    <section ref={dock} class="dock" tabIndex={-1} aria-label={t("table.moves")}>
      <Contents session={session} turn={turn} />
    </section>
  );
}
