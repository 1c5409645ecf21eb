import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { NameForm } from "../account/NameForm";
import type { Game, Seat } from "../api/types";
import { common } from "../i18n/common";
import { terms } from "../i18n/terms";
import { useAction } from "../lib/async";
import { navigate, useTitle } from "../lib/router";
import { localNames, seatName } from "../lib/seats";
import { requestBody, setupOf } from "../setup/model";
import { SetupFields } from "../setup/SetupFields";
import { RulesInForce, summarise } from "../setup/Summary";
import { setupText } from "../setup/text";
import { Countdown } from "../table/Countdown";
import { ConnectionBadge, LoggedOut, noticeText } from "../table/Notices";
import { complain, type Session } from "../table/session";
import { ConfirmButton } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { submitted } from "../ui/Form";
import { ErrorNote } from "../ui/Status";
import { Invite } from "./Invite";
import { SeatList } from "./SeatList";
import { lobbyText } from "./text";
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
    <Dialog title={lobbyText.value.change} onClose={onClose}>
      <form class="stack" onSubmit={submitted(() => run(save))}>
        <SetupFields setup={setup} onChange={setSetup} />
        <div class="form-actions">
          <ErrorNote error={error} />
          <button type="submit" class="button primary" disabled={busy}>
            {common.value.save}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function SetupFacts({ game, children }: { game: Game; children: ComponentChildren }) {
  const t = lobbyText.value;
  return (
    <>
      <div class="spread">
        <div>
          <h2>{summarise(game)}</h2>
          {game.preset !== "custom" && <p class="note">{setupText.value.presets[game.preset]}</p>}
        </div>
        {children}
      </div>
      <p class="row">
        {game.turn_seconds && <span class="badge">{t.clock(game.turn_seconds)}</span>}
        {game.listed && <span class="badge">{t.listed}</span>}
        {game.hints && <span class="badge">{t.hints}</span>}
      </p>
      <RulesInForce rules={game.rules} />
    </>
  );
}

export function Lobby({ session }: { session: Session }) {
  const t = lobbyText.value;
  const game = session.game.value;
  const [changing, setChanging] = useState(false);
  const seated = game.my_seats.length > 0;
  const hosting = game.my_seats.includes(game.host);
  const blocked = session.busy.value || game.paused !== null;
  useTitle(game.code ? t.room(game.code) : t.lobby);

  const kickButton = ({ seat, kind }: Seat) =>
    hosting &&
    kind === "human" &&
    !game.my_seats.includes(seat) && (
      <ConfirmButton
        class="quiet"
        label={t.kickWho(seatName(game, seat))}
        warning={t.kickWarning}
        action={() => session.kick(seat)}
      >
        {t.kick}
      </ConfirmButton>
    );
  const leave = () => session.leave().then(() => navigate("/"), complain);

  return (
    <div class="page lobby">
      <div class="spread">
        <h1>{t.lobby}</h1>
        <ConnectionBadge session={session} />
      </div>
      {game.paused && (
        <p class="notice" role="alert">
          {noticeText.value.frozen[0]}
        </p>
      )}
      {session.unseated.value === "loggedOut" ? (
        <LoggedOut />
      ) : (
        !seated && (
          <p class="notice" role="alert">
            {session.unseated.value ? t.removed : t.spectating}
          </p>
        )
      )}
      <div class="lobby-columns">
        {game.code && seated && <Invite code={game.code} />}
        <section class="card stack">
          <div aria-live="polite">
            <SeatList game={game} action={kickButton} />
          </div>
          {game.seats.some(({ kind }) => kind === "empty") && (
            <p class="note">{t.cpusFill(terms.value.levels[game.cpu_level])}</p>
          )}
          {seated && game.mode === "online" && <NameForm />}
        </section>
      </div>
      <section class="card stack">
        <SetupFacts game={game}>
          {hosting && (
            <button
              type="button"
              class="button"
              disabled={blocked}
              onClick={() => setChanging(true)}
            >
              {t.change}
            </button>
          )}
        </SetupFacts>
      </section>
      {seated && (
        <div class="form-actions lobby-actions">
          <p class="note">
            {game.starts_at ? (
              <>
                {t.startsIn} <Countdown session={session} to={game.starts_at} />
              </>
            ) : (
              !hosting && t.waitingForHost
            )}
          </p>
          <div class="row">
            <button type="button" class="button large" onClick={leave}>
              {t.leave}
            </button>
            {hosting && (
              <button
                type="button"
                class="button primary large"
                disabled={blocked}
                onClick={() => session.start().catch(complain)}
              >
                {t.start}
              </button>
            )}
          </div>
        </div>
      )}
      {changing && hosting && <SetupDialog session={session} onClose={() => setChanging(false)} />}
    </div>
  );
}
