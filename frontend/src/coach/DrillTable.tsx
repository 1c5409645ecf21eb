import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, JudgedMove, Move } from "../api/types";
import { describeMove } from "../game/story";
import { t } from "../i18n";
import { useKeys } from "../lib/keys";
import { useTitle } from "../lib/router";
import { MoveNote } from "../review/MoveNote";
import { RulesInForce } from "../setup/Summary";
import { Board } from "../table/Board";
import { CallHistory } from "../table/CallHistory";
import { Controls } from "../table/Controls";
import { focusDockAfterDrafting, handleKey } from "../table/shortcuts";
import { Turn } from "../table/turn";
import { Dialog } from "../ui/Dialog";
import { DrillSession } from "./session";
import "./drill.css";

interface Props {
  title: string;
  view: Game;
  /** The answer to show, in place of the controls. */
  judged: JudgedMove | null;
  onAnswer: (move: Move) => Promise<void>;
  /** The way out: an address and its label. */
  back: [string, string];
  /** What follows the explanation of an answer. */
  children: ComponentChildren;
}

/** One position on the real table, and then the review's words about the move made in it. */
export function DrillTable({ title, view, judged, onAnswer, back, children }: Props) {
  useTitle(title);
  const [session] = useState(() => new DrillSession(view, onAnswer));
  const [turn] = useState(() => new Turn(session));
  const [showsRules, setShowsRules] = useState(false);
  const dock = useRef<HTMLElement>(null);
  useLayoutEffect(() => turn.watch(), [turn]);
  useLayoutEffect(() => {
    turn.draft.clear();
    session.offer(judged ? null : view.legal);
  }, [judged]);
  useEffect(() => {
    dock.current?.focus({ preventScroll: true });
    if (judged) dock.current?.scrollIntoView({ block: "nearest" });
  }, [judged]);
  useKeys((key) => key !== "p" && handleKey(key, session, turn)); // There is nothing to pause.
  const game = session.game.value;
  return (
    // biome-ignore lint/a11y: this only moves the focus after a click on a button inside
    <div class="table drill" data-busy={session.busy.value} onClick={focusDockAfterDrafting}>
      <div class="table-top">
        <h1 class="summary">
          <b>{title}</b> · {t(`terms.presets.${game.preset}`)}
        </h1>
      </div>
      <Board session={session} turn={turn} />
      <CallHistory game={game} />
      <section ref={dock} class="dock" tabIndex={-1} aria-label={t("table.moves")}>
        {judged ? (
          <div class="drill-answer">
            <div role="alert">
              <h2>{describeMove(game, game.turn ?? 0, judged.move, false)}</h2>
              <MoveNote move={judged} />
            </div>
            {children}
          </div>
        ) : (
          <Controls session={session} turn={turn} />
        )}
      </section>
      <div class="toolbar">
        <a class="button quiet" href={back[0]}>
          {back[1]}
        </a>
        <button type="button" class="button quiet" onClick={() => setShowsRules(true)}>
          {t("settings.rules")}
        </button>
      </div>
      {showsRules && (
        <Dialog title={t("settings.rules")} onClose={() => setShowsRules(false)}>
          <RulesInForce rules={game.rules} />
        </Dialog>
      )}
    </div>
  );
}
