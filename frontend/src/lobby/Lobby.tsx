import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { NameForm } from "../account/NameForm";
import type { Game, Seat } from "../api/types";
import { labelled } from "../bots/name";
import { isolate, localNames, seatName } from "../game/seats";
import { t } from "../i18n";
import { formatList } from "../i18n/format";
import { PushOffer } from "../inbox/PushOffer";
import { useAction } from "../lib/async";
import { navigate, useTitle } from "../lib/router";
import { endInvitation } from "../people/invitations";
import { requestBody, setupOf } from "../setup/model";
import { SetupFields } from "../setup/SetupFields";
import { RulesInForce, summarise } from "../setup/Summary";
import { describeClock } from "../slow/clock";
import { Countdown } from "../table/Countdown";
import { ConnectionBadge } from "../table/Notices";
import type { Session } from "../table/session";
import { ConfirmButton } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { submitted } from "../ui/Form";
import { ErrorNote } from "../ui/Status";
import { Invite } from "./Invite";
import { InviteButton } from "./InviteButton";
import { freeSeat, hasFreeSeat } from "./rooms";
import { SeatList } from "./SeatList";
import { Unseated } from "./Unseated";
import "./lobby.css";

function SetupDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const [setup, setSetup] = useState(() => setupOf(session.game.value));
  const { run, busy, error } = useAction();
  async function save(): Promise<void> {
    await session.change(requestBody(setup));
    if (setup.names.length) localNames.set(session.game.value.id, setup.names);
    onClose();
  }
  return (
    <Dialog title={t("lobby.change")} onClose={onClose}>
      <form class="stack" onSubmit={submitted(() => run(save))}>
        <SetupFields setup={setup} onChange={setSetup} />
        <div class="form-actions">
          <ErrorNote error={error} />
          <button type="submit" class="button primary" disabled={busy}>
            {t("common.save")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function SetupFacts({ game, children }: { game: Game; children: ComponentChildren }) {
  return (
    <>
      <div class="spread">
        <div>
          <h2>{summarise(game)}</h2>
          {game.preset !== "custom" && <p class="note">{t(`setup.presets.${game.preset}`)}</p>}
        </div>
        {children}
      </div>
      <p class="row">
        {game.turn_seconds && <span class="badge">{describeClock(game.turn_seconds)}</span>}
        {game.listed && <span class="badge">{t("lobby.listed")}</span>}
        {game.mode === "online" && (
          <span class="badge">
            {game.casual || game.hints ? t("lobby.casual") : t("lobby.rated")}
          </span>
        )}
        {game.hints && <span class="badge">{t("lobby.hints")}</span>}
      </p>
      {game.rules.locked_face !== "off" && game.seats.length < 3 && (
        <p class="notice">{t("setup.lockNeedsThree")}</p>
      )}
      <RulesInForce rules={game.rules} />
    </>
  );
}

export function Lobby({ session }: { session: Session }) {
  const game = session.game.value;
  const [changing, setChanging] = useState(false);
  const seated = game.my_seats.length > 0;
  const hosting = game.my_seats.includes(game.host);
  const inCharge = hosting && !game.quick;
  const starts = hosting || game.can_start;
  const blocked = session.busy.value || game.paused !== null;
  useTitle(game.code ? t("lobby.room", { code: game.code }) : t("lobby.lobby"));

  useLayoutEffect(
    () => () => {
      // The room would start without its player, who has gone to another page.
      if (session.game.value.quick) freeSeat(session.game.value);
    },
    [session],
  );

  function removeButton({ seat, kind, held_for }: Seat) {
    if (!inCharge || game.my_seats.includes(seat) || (kind !== "human" && !held_for)) return null;
    if (held_for) {
      return (
        <ConfirmButton
          class="quiet"
          label={t("lobby.withdraw")}
          warning={null}
          action={() => endInvitation(game.id, held_for).then(() => session.refresh())}
        />
      );
    }
    return (
      <ConfirmButton
        class="quiet"
        label={t("lobby.kickWho", { who: seatName(game, seat) })}
        warning={t("lobby.kickWarning")}
        action={() => session.kick(seat)}
      >
        {t("lobby.kick")}
      </ConfirmButton>
    );
  }
  const toCome = game.seats.flatMap(({ held_for, held_name, bot }) =>
    held_for ? isolate(labelled(held_name ?? t("terms.erased"), bot)) : [],
  );
  const leave = () => session.leave().then(() => navigate("/"));
  const alone = game.seats.filter(({ user }) => user && game.mode === "online").length < 2;

  return (
    <div class="page lobby">
      <div class="spread">
        <h1>{t("lobby.lobby")}</h1>
        <ConnectionBadge session={session} />
      </div>
      {game.paused && (
        <p class="notice" role="alert">
          {t("notices.frozen")}
        </p>
      )}
      {!seated && <Unseated session={session} />}
      <div class="lobby-columns">
        {game.code && seated && !game.closed && <Invite code={game.code} />}
        <section class="card stack">
          <div aria-live="polite">
            <SeatList game={game} action={removeButton} />
          </div>
          {inCharge && game.mode === "online" && !game.paused && hasFreeSeat(game) && (
            <InviteButton session={session} />
          )}
          {game.slow && seated && <p class="note">{t("slow.lobby")}</p>}
          {game.closed && <p class="note">{t("lobby.closed")}</p>}
          {game.seats.some(({ kind }) => kind === "empty") && (
            <p class="note">
              {t("lobby.cpusFill", { level: t(`terms.levels.${game.cpu_level}`) })}
            </p>
          )}
          {seated && game.mode === "online" && <NameForm onSaved={() => session.refresh()} />}
        </section>
      </div>
      {seated && game.mode === "online" && <PushOffer games={[game]} />}
      <section class="card stack">
        <SetupFacts game={game}>
          {inCharge && (
            <button
              type="button"
              class="button"
              disabled={blocked}
              onClick={() => setChanging(true)}
            >
              {t("lobby.change")}
            </button>
          )}
        </SetupFacts>
      </section>
      {seated && (
        <div class="form-actions lobby-actions">
          <p class="note">
            {game.starts_at ? (
              <>
                {t("lobby.startsIn")} <Countdown session={session} to={game.starts_at} />
              </>
            ) : (
              !starts && t("lobby.waitingForHost")
            )}
          </p>
          <div class="row">
            <ConfirmButton
              class="large"
              label={t("lobby.leave")}
              warning={alone && !game.quick && !game.closed ? t("lobby.leaveWarning") : null}
              action={leave}
            />
            {starts && (
              <ConfirmButton
                class="primary large"
                label={t("lobby.start")}
                warning={
                  toCome.length ? t("lobby.startWarning", { names: formatList(toCome) }) : null
                }
                disabled={game.paused !== null}
                action={() => session.start()}
              />
            )}
          </div>
        </div>
      )}
      {changing && inCharge && <SetupDialog session={session} onClose={() => setChanging(false)} />}
    </div>
  );
}
