import { useState } from "preact/hooks";
import { isOver } from "../game/seats";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { shortcutsOn } from "../lib/keys";
import { navigate } from "../lib/router";
import { setupOf } from "../setup/model";
import { SetupFields } from "../setup/SetupFields";
import { RulesInForce } from "../setup/Summary";
import { createGame } from "../setup/start";
import { ConfirmButton } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Form";
import { ErrorNote } from "../ui/Status";
import { ThemeChoice } from "../ui/ThemeChoice";
import { complain, type Session } from "./session";

export function SettingsDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const game = session.game.value;
  const [setup, setSetup] = useState(() => setupOf(game));
  const { run, busy, error } = useAction();
  const online = game.mode === "online";
  const playing = game.my_seats.length > 0 && !isOver(game);

  async function startAnother(): Promise<void> {
    const address = await createGame(setup);
    if (playing) await session.leave().catch(complain);
    navigate(address);
  }
  async function leave(): Promise<void> {
    await session.leave();
    navigate("/");
  }

  return (
    <Dialog title={t("table.settings")} onClose={onClose}>
      <div class="stack">
        {playing && <p class="notice">{online ? t("settings.running") : t("settings.paused")}</p>}
        <details class="fold" open={online}>
          <summary>{t("settings.rules")}</summary>
          <RulesInForce rules={game.rules} />
        </details>
        {!online && (
          <>
            <div>
              <h3>{t("settings.newGame")}</h3>
              {playing && <p class="note">{t("settings.replaces")}</p>}
            </div>
            <SetupFields setup={setup} onChange={setSetup} />
            <hr />
          </>
        )}
        <div class="setup-grid">
          <ThemeChoice />
          <Switch
            label={t("settings.shortcuts")}
            note={t("settings.keys")}
            checked={shortcutsOn.value}
            onChange={(on) => {
              shortcutsOn.value = on;
            }}
          />
        </div>
        {playing && (
          <ConfirmButton
            label={t("settings.leave")}
            warning={online ? t("settings.leaveOnline") : t("settings.leaveLocal")}
            action={leave}
          />
        )}
        <div class="form-actions">
          <ErrorNote error={error} />
          <div class="row">
            {!online && (
              <button
                type="button"
                class="button"
                disabled={busy}
                onClick={() => run(startAnother)}
              >
                {t("settings.start")}
              </button>
            )}
            <button type="button" class="button primary" onClick={onClose}>
              {t("settings.continue")}
            </button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
