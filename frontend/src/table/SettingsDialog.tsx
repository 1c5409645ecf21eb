import { useState } from "preact/hooks";
import { isOver, isSoloRated } from "../game/seats";
import { t } from "../i18n";
import { shortcutsOn } from "../lib/keys";
import { navigate } from "../lib/router";
import { paceOf, rememberSetup, type Setup, setupOf, usualSetup } from "../setup/model";
import { PaceSwitch, SetupFields } from "../setup/SetupFields";
import { RulesInForce } from "../setup/Summary";
import { createGame } from "../setup/start";
import { ConfirmButton } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Form";
import { ThemeChoice } from "../ui/ThemeChoice";
import { complain, toast } from "../ui/Toast";
import type { Session } from "./session";

interface Props {
  session: Session;
  /** The set-up for a new game, once the player has changed it. */
  nextSetup: Setup | null;
  onNextSetup: (setup: Setup) => void;
  onClose: () => void;
}

export function SettingsDialog({ session, nextSetup, onNextSetup, onClose }: Props) {
  const game = session.game.value;
  const [auto, setAuto] = useState(setupOf(game).auto);
  const [setupWhenOpened] = useState(nextSetup);
  const setup = { ...(nextSetup ?? setupOf(game)), auto };
  const online = game.mode === "online";
  const playing = game.my_seats.length > 0 && !isOver(game);
  const loss = isSoloRated(game) ? t("solo.leaving") : null;

  function changePace(auto: boolean): void {
    setAuto(auto);
    rememberSetup({ ...usualSetup(game.mode), auto });
    if (!playing) return;
    session.change({ pace: paceOf({ auto }) }).catch((error) => {
      setAuto(!auto);
      complain(error);
    });
  }
  function close(): void {
    if (nextSetup !== setupWhenOpened) toast(t("settings.keptForNext"));
    onClose();
  }
  async function startAnother(): Promise<void> {
    const address = await createGame(setup);
    if (playing) await session.leave().catch(complain);
    navigate(address);
  }
  async function leave(): Promise<void> {
    await session.leave();
    if (!game.tournament) navigate("/"); // Otherwise the usher leads to the standings.
  }

  return (
    <Dialog title={t("table.settings")} onClose={close}>
      <div class="stack">
        {playing && <p class="notice">{online ? t("settings.running") : t("settings.paused")}</p>}
        <details class="fold" open={online}>
          <summary>{t("settings.rules")}</summary>
          <RulesInForce rules={game.rules} />
        </details>
        <div class="setup-grid">
          {game.mode === "computer" && <PaceSwitch auto={auto} onChange={changePace} />}
          <Switch
            label={t("settings.shortcuts")}
            note={t("settings.keys")}
            checked={shortcutsOn.value}
            onChange={(on) => {
              shortcutsOn.value = on;
            }}
          />
          <ThemeChoice />
        </div>
        {playing && (
          <ConfirmButton
            label={t("settings.leave")}
            warning={loss ?? (online ? t("settings.leaveOnline") : t("settings.leaveLocal"))}
            action={leave}
          />
        )}
        {!online && (
          <>
            <hr />
            <div>
              <h3>{t("settings.newGame")}</h3>
              {playing && <p class="note">{t("settings.onlyNext")}</p>}
            </div>
            <SetupFields setup={setup} onChange={onNextSetup} withPace={false} />
          </>
        )}
        <div class="form-actions">
          <div class="row">
            {!online && (
              <ConfirmButton
                label={t("settings.start")}
                warning={playing ? (loss ?? t("settings.replaces")) : null}
                action={startAnother}
              />
            )}
            <button type="button" class="button primary" onClick={close}>
              {t("settings.continue")}
            </button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
