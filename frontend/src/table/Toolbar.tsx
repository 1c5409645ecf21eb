import { useRef, useState } from "preact/hooks";
import { lastReveal } from "../game/story";
import { t } from "../i18n";
import { ReportDialog, reportableSeats } from "../moderation/ReportDialog";
import type { Setup } from "../setup/model";
import { TalkButton } from "../talk/TalkButton";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { RevealPanel } from "./RevealPanel";
import { SettingsDialog } from "./SettingsDialog";
import type { Session } from "./session";
import { canPause, togglePause } from "./shortcuts";
import { soundOn, toggleSound } from "./sound";
import type { Turn } from "./turn";

export function Toolbar({ session, turn }: { session: Session; turn: Turn }) {
  const game = session.game.value;
  const reveal = lastReveal(game);
  const [dialog, setDialog] = useState<"settings" | "report" | "reveal" | null>(null);
  const release = useRef<(() => void) | null>(null);
  // Kept here, so that it outlasts the dialog.
  const [nextSetup, setNextSetup] = useState<Setup | null>(null);

  function openSettings(): void {
    turn.cover();
    release.current = canPause(session) ? session.hold() : null;
    setDialog("settings");
  }
  function closeSettings(): void {
    release.current?.();
    setDialog(null);
  }

  return (
    <div class="toolbar">
      <TalkButton game={game} />
      {canPause(session) && (
        <button
          type="button"
          class="button quiet"
          aria-pressed={game.paused !== null}
          onClick={() => togglePause(session, turn)}
        >
          <Icon name="pause" />
          {t("table.pause")}
        </button>
      )}
      <button type="button" class="button quiet" aria-pressed={soundOn.value} onClick={toggleSound}>
        <Icon name={soundOn.value ? "sound" : "mute"} />
        {t("table.sound")}
      </button>
      <button type="button" class="button quiet" onClick={openSettings}>
        <Icon name="settings" />
        {t("table.settings")}
      </button>
      {game.my_seats.length > 0 && reportableSeats(game).length > 0 && (
        <button type="button" class="button quiet" onClick={() => setDialog("report")}>
          <Icon name="flag" />
          {t("table.report")}
        </button>
      )}
      {game.phase === "calling" && reveal && (
        <button type="button" class="button quiet" onClick={() => setDialog("reveal")}>
          <Icon name="eye" />
          {t("table.lastRound")}
        </button>
      )}
      {dialog === "reveal" && reveal && (
        <Dialog title={t("terms.round", { number: reveal.round })} onClose={() => setDialog(null)}>
          <div class="felt past-reveal">
            <RevealPanel game={game} reveal={reveal} />
          </div>
        </Dialog>
      )}
      {dialog === "settings" && (
        <SettingsDialog
          session={session}
          nextSetup={nextSetup}
          onNextSetup={setNextSetup}
          onClose={closeSettings}
        />
      )}
      {dialog === "report" && <ReportDialog game={game} onClose={() => setDialog(null)} />}
    </div>
  );
}
