import { useState } from "preact/hooks";
import { catalogue } from "../i18n";
import { useAction } from "../lib/async";
import { shortcutsOn } from "../lib/keys";
import { navigate } from "../lib/router";
import { isOver } from "../lib/seats";
import { setupOf } from "../setup/model";
import { SetupFields } from "../setup/SetupFields";
import { RulesInForce } from "../setup/Summary";
import { createGame } from "../setup/start";
import { ConfirmButton } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Form";
import { ThemeChoice } from "../ui/Header";
import { ErrorNote } from "../ui/Status";
import { complain, type Session } from "./session";
import { tableText } from "./text";

const text = catalogue(
  {
    paused: "The game is paused.",
    running: "An online game keeps running while this is open.",
    rules: "This game’s rules",
    shortcuts: "Keyboard shortcuts",
    keys: "1–6 face, ↑↓ quantity, Enter call, C challenge, E exact, P pause, Esc clear",
    newGame: "Set up a new game",
    replaces: "Starting a new game ends this one.",
    start: "Start new game",
    continue: "Continue",
    leave: "Leave game",
    leaveOnline: "A CPU takes your seat for good. You cannot come back to it.",
    leaveLocal:
      "The game ends with no winner. To finish it later, go to the home page instead: it waits for you there.",
  },
  {
    paused: "ゲームは一時停止中です。",
    running: "オンライン対戦は、この画面を開いている間も進みます。",
    rules: "このゲームのルール",
    shortcuts: "キーボード操作",
    keys: "1〜6：目、↑↓：個数、Enter：コール、C：ダウト、E：ぴったり、P：一時停止、Esc：解除",
    newGame: "新しいゲームの設定",
    replaces: "新しいゲームを始めると、今のゲームは終了します。",
    start: "新しく始める",
    continue: "ゲームに戻る",
    leave: "ゲームから退出",
    leaveOnline: "あなたの席はCPUが引き継ぎ、あとから戻ることはできません。",
    leaveLocal:
      "勝敗をつけずにゲームを終了します。あとで続けたい場合は、退出せずにホームへ戻ってください。",
  },
);

export function SettingsDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const t = text.value;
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
    <Dialog title={tableText.value.settings} onClose={onClose}>
      <div class="stack">
        {playing && <p class="notice">{online ? t.running : t.paused}</p>}
        <details class="fold" open={online}>
          <summary>{t.rules}</summary>
          <RulesInForce rules={game.rules} />
        </details>
        {!online && (
          <>
            <div>
              <h3>{t.newGame}</h3>
              {playing && <p class="note">{t.replaces}</p>}
            </div>
            <SetupFields setup={setup} onChange={setSetup} />
            <hr />
          </>
        )}
        <div class="setup-grid">
          <ThemeChoice />
          <Switch
            label={t.shortcuts}
            note={t.keys}
            checked={shortcutsOn.value}
            onChange={(on) => {
              shortcutsOn.value = on;
            }}
          />
        </div>
        {playing && (
          <ConfirmButton
            label={t.leave}
            warning={online ? t.leaveOnline : t.leaveLocal}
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
                {t.start}
              </button>
            )}
            <button type="button" class="button primary" onClick={onClose}>
              {t.continue}
            </button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
