import { useRef, useState } from "preact/hooks";
import { terms } from "../i18n/terms";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { ReportDialog, reportableSeats } from "../ui/ReportDialog";
import { RevealPanel } from "./RevealPanel";
import { SettingsDialog } from "./SettingsDialog";
import type { Session } from "./session";
import { canPause, togglePause } from "./shortcuts";
import { soundOn, toggleSound } from "./sound";
import { tableText } from "./text";
import type { Turn } from "./turn";

export function Toolbar({ session, turn }: { session: Session; turn: Turn }) {
  const t = tableText.value;
  const game = session.game.value;
  const [dialog, setDialog] = useState<"settings" | "report" | "reveal" | null>(null);
  const pausedHere = useRef(false);

  function openSettings(): void {
    pausedHere.current = canPause(session);
    if (pausedHere.current && !game.paused) togglePause(session, turn);
    setDialog("settings");
  }
  function closeSettings(): void {
    if (pausedHere.current && canPause(session)) session.request("resume");
    pausedHere.current = false;
    setDialog(null);
  }

  return (
    <div class="toolbar">
      {canPause(session) && (
        <button
          type="button"
          class="button quiet"
          aria-pressed={game.paused !== null}
          onClick={() => togglePause(session, turn)}
        >
          <Icon name="pause" />
          {t.pause}
        </button>
      )}
      <button type="button" class="button quiet" aria-pressed={soundOn.value} onClick={toggleSound}>
        <Icon name={soundOn.value ? "sound" : "mute"} />
        {t.sound}
      </button>
      <button type="button" class="button quiet" onClick={openSettings}>
        <Icon name="settings" />
        {t.settings}
      </button>
      {game.my_seats.length > 0 && reportableSeats(game).length > 0 && (
        <button type="button" class="button quiet" onClick={() => setDialog("report")}>
          <Icon name="flag" />
          {t.report}
        </button>
      )}
      {game.phase === "calling" && game.last_reveal && (
        <button type="button" class="button quiet" onClick={() => setDialog("reveal")}>
          <Icon name="eye" />
          {t.lastRound}
        </button>
      )}
      {dialog === "reveal" && game.last_reveal && (
        <Dialog title={terms.value.round(game.last_reveal.round)} onClose={() => setDialog(null)}>
          <div class="felt past-reveal">
            <RevealPanel game={game} reveal={game.last_reveal} />
          </div>
        </Dialog>
      )}
      {dialog === "settings" && <SettingsDialog session={session} onClose={closeSettings} />}
      {dialog === "report" && <ReportDialog game={game} onClose={() => setDialog(null)} />}
    </div>
  );
}
