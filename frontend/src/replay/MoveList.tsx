import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Game, MoveReview } from "../api/types";
import { seatLabel } from "../game/seats";
import { t } from "../i18n";
import { Glyph } from "../review/MoveNote";
import { TalkMark } from "../talk/Bubble";
import { CallMark } from "../ui/Dice";
import type { Playback } from "./playback";
import type { Step } from "./steps";

interface Props {
  game: Game;
  playback: Playback;
  judged: Map<number, MoveReview>;
}

function Entry({ game, step, move }: { game: Game; step: Step; move: MoveReview | undefined }) {
  const { kind, seat, reveal } = step;
  const call = step.calls.at(-1);
  if (kind === "deal") return <b>{t("terms.round", { number: step.round })}</b>;
  if (kind === "end") return <b>{t("replay.end")}</b>;
  if (seat === null) return <span>{reveal && t(`story.verdicts.${reveal.verdict}`)}</span>;
  return (
    <>
      <bdi class="seat-dot truncate" data-seat={seat}>
        {seatLabel(game, seat)}
      </bdi>
      {step.auto && <span class="badge">{t("review.autoShort")}</span>}
      <span class="move-list-move">
        {kind === "call" ? call && <CallMark {...call} /> : t(`replay.${kind}`)}
      </span>
      <span class="move-list-glyph">{move && <Glyph judgement={move.judgement} />}</span>
    </>
  );
}

/** The game as one list. It is a single tab stop: the arrow keys move through it. */
export function MoveList({ game, playback, judged }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const index = playback.index.value;
  const eyes = playback.eyes.value;
  const entries = useMemo(
    () =>
      playback.steps.map((step) => {
        const move = playback.knows(step.seat ?? -1) ? judged.get(step.version) : undefined;
        return <Entry key={step.version} game={game} step={step} move={move} />;
      }),
    [playback, game, judged, eyes],
  );
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[aria-current]");
    if (!box || !current) return;
    // `scrollIntoView` would move the page too.
    const top = current.offsetTop - box.scrollTop;
    if (top < 0 || top + current.offsetHeight > box.clientHeight) {
      box.scrollTop = current.offsetTop - box.clientHeight / 3;
    }
    if (box.contains(document.activeElement)) current.focus({ preventScroll: true });
  }, [index, eyes]);
  return (
    <ol ref={list} class="move-list" aria-label={t("replay.moves")}>
      {playback.steps
        .filter((_, at) => playback.tells(at))
        .map(({ version, kind, said }, at) => (
          <li key={version} data-kind={kind}>
            <button
              type="button"
              tabIndex={at === index ? 0 : -1}
              aria-current={at === index ? "step" : undefined}
              onClick={() => playback.seek(at)}
            >
              {entries[at]}
              <TalkMark game={game} during={said} />
            </button>
          </li>
        ))}
    </ol>
  );
}
