import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { NameForm } from "../account/NameForm";
import type { Game, Seat } from "../api/types";
import { localNames, seatName } from "../game/seats";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { navigate, useTitle } from "../lib/router";
import { requestBody, setupOf } from "../setup/model";
import { SetupFields } from "../setup/SetupFields";
import { RulesInForce, summarise } from "../setup/Summary";
import { Countdown } from "../table/Countdown";
import { ConnectionBadge, LoggedOut } from "../table/Notices";
import { complain, type Session } from "../table/session";
import { ConfirmButton } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { submitted } from "../ui/Form";
import { ErrorNote } from "../ui/Status";
import { Invite } from "./Invite";
import { SeatList } from "./SeatList";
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
        {game.turn_seconds && (
          <span class="badge">{t("lobby.clock", { seconds: game.turn_seconds })}</span>
        )}
        {game.listed && <span class="badge">{t("lobby.listed")}</span>}
        {game.hints && <span class="badge">{t("lobby.hints")}</span>}
      </p>
      <RulesInForce rules={game.rules} />
    </>
  );
}

export function Lobby({ session }: { session: Session }) {
  const game = session.game.value;
  const [changing, setChanging] = useState(false);
  const seated = game.my_seats.length > 0;
  const hosting = game.my_seats.includes(game.host);
  const blocked = session.busy.value || game.paused !== null;
  useTitle(game.code ? t("lobby.room", { code: game.code }) : t("lobby.lobby"));

  const kickButton = ({ seat, kind }: Seat) =>
    hosting &&
    kind === "human" &&
    !game.my_seats.includes(seat) && (
      <ConfirmButton
        class="quiet"
        label={t("lobby.kickWho", { who: seatName(game, seat) })}
        warning={t("lobby.kickWarning")}
        action={() => session.kick(seat)}
      >
        {t("lobby.kick")}
      </ConfirmButton>
    );
  const leave = () => session.leave().then(() => navigate("/"), complain);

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
      {session.unseated.value === "loggedOut" ? (
        <LoggedOut />
      ) : (
        !seated && (
          <p class="notice" role="alert">
            {session.unseated.value ? t("lobby.removed") : t("lobby.spectating")}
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
            <p class="note">
              {t("lobby.cpusFill", { level: t(`terms.levels.${game.cpu_level}`) })}
            </p>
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
              !hosting && t("lobby.waitingForHost")
            )}
          </p>
          <div class="row">
            <button type="button" class="button large" onClick={leave}>
              {t("lobby.leave")}
            </button>
            {hosting && (
              <button
                type="button"
                class="button primary large"
                disabled={blocked}
                onClick={() => session.start().catch(complain)}
              >
                {t("lobby.start")}
              </button>
            )}
          </div>
        </div>
      )}
      {changing && hosting && <SetupDialog session={session} onClose={() => setChanging(false)} />}
    </div>
  );
}
