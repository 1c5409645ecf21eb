// Nobody waits on a reveal in a slow game, so each player is shown it here, in their own time.
import { useState } from "preact/hooks";
import type { Game, GameEvent } from "../api/types";
import { isOver } from "../game/seats";
import { t } from "../i18n";
import { useLoad } from "../lib/async";
import { storedByGame } from "../lib/storage";
import { narrate } from "../replay/narrate";
import { loadRecord } from "../replay/record";
import { type Step, stepsOf } from "../replay/steps";
import { RevealPanel } from "../table/RevealPanel";
import { Sentence } from "../talk/Bubble";
import { unseenUntil } from "../talk/hearing";
import { isMuted } from "../talk/muting";
import { Dialog } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedButton";
import "./slow.css";

/** The last version of each game that this device has told of. */
const caughtUp = storedByGame<number>("caughtUp", 100);

/** The view as it was at a reveal, in all that the panel reads. `steps` lead up to it. */
function viewAt(game: Game, reveal: Step, steps: Step[]): Game {
  const showdown = steps.filter(({ version }) => version < reveal.version).slice(-2);
  return {
    ...game,
    last_locked: reveal.locked,
    last_auto: showdown.flatMap(({ auto, seat }) => (auto && seat !== null ? seat : [])),
    seats: game.seats.map((seat) => ({ ...seat, lives: reveal.lives?.[seat.seat] ?? null })),
  };
}

function MissedStep({ game, step, steps }: { game: Game; step: Step; steps: Step[] }) {
  return (
    <li class={step.reveal ? "felt" : ""} data-kind={step.kind}>
      {step.reveal ? (
        <RevealPanel game={viewAt(game, step, steps)} reveal={step.reveal} />
      ) : step.kind === "deal" ? (
        t("terms.round", { number: step.round })
      ) : (
        narrate(game, step)
      )}
    </li>
  );
}

/** What other people said. A CPU's remark is not worth coming back to. */
function talkAmong(events: GameEvent[], game: Game) {
  return events
    .flatMap(({ type, data, version }) => (type === "phrase_said" ? { ...data, version } : []))
    .filter(({ seat }) => game.seats[seat]?.kind === "human" && !game.my_seats.includes(seat))
    .filter(({ seat }) => !isMuted(game.id, seat));
}

export function Missed({ game }: { game: Game }) {
  const [openedAt] = useState(game.version);
  const awayUntil = Math.max(openedAt, unseenUntil.value[game.id] ?? 0);
  const { data } = useLoad(async () => {
    const record = await loadRecord(game);
    return { table: record.game, events: record.events, steps: stepsOf(record) };
  }, [game.round?.number, game.round?.calls.length, awayUntil]);
  if (!data || isOver(game)) return null;

  const { table, events, steps } = data;
  const knownUntil = game.my_seats.length ? (game.my_last_move ?? 0) : openedAt;
  const told = caughtUp.get(game.id) ?? 0;
  // After a backup is restored, the device may be ahead of the game.
  const after = Math.max(knownUntil, told <= game.version ? told : 0);
  const missed = steps.filter(({ version }) => version > after);
  // The table itself shows the calls of this round, so those alone are no reason to interrupt.
  const news = missed.filter(
    ({ reveal, auto, seat }) => reveal || (auto && game.my_seats.includes(seat ?? -1)),
  );
  const talk = talkAmong(events.slice(after, awayUntil), table);
  const [first, ...others] = [...news, ...talk];
  if (!first) return null;

  const justNow = !others.length && "kind" in first && first.reveal && first.version > openedAt;
  const moves = missed.filter(({ kind }) => !["challenge", "exact"].includes(kind));
  const shown = justNow ? news : [...moves, ...talk].sort((a, b) => a.version - b.version);
  const close = () => caughtUp.set(game.id, events.length);
  return (
    <Dialog
      title={justNow ? t("terms.round", { number: first.round }) : t("slow.missed")}
      onClose={close}
    >
      <div class="stack">
        <ol class="missed">
          {shown.map((each) =>
            "kind" in each ? (
              <MissedStep key={each.version} game={table} step={each} steps={steps} />
            ) : (
              <li key={each.version} data-kind="talk">
                <Sentence game={table} said={each} />
              </li>
            ),
          )}
        </ol>
        <div class="form-actions">
          <GuardedButton class="button primary large" onPress={close}>
            {game.legal ? t("slow.toMyTurn") : t("slow.toTheTable")}
          </GuardedButton>
        </div>
      </div>
    </Dialog>
  );
}
