import { formatChance } from "../../i18n";
import { tableText } from "../../table/text";
import { CallMark } from "../../ui/Dice";
import { replayText } from "../replay/text";
import type { MoveReview } from "../shapes";
import { explain } from "./explain";
import { reviewText } from "./text";
import "./notes.css";

const GLYPHS = { good: "✓", doubtful: "?!", mistake: "?" };
const TONES = { good: "good", doubtful: "warn", mistake: "danger" };

/** A judgement as the mark that chess players know. */
export function Glyph({ judgement }: Pick<MoveReview, "judgement">) {
  const label = reviewText.value.judgements[judgement];
  return (
    <span class="glyph" data-judgement={judgement} role="img" aria-label={label} title={label}>
      {GLYPHS[judgement]}
    </span>
  );
}

export function AutoLabel() {
  return <p class="auto-label">{reviewText.value.auto}</p>;
}

/** A move's judgement, why, and its figures. Without `hindsight`, only what the seat knew. */
export function MoveNote({ move, hindsight }: { move: MoveReview; hindsight: boolean }) {
  const t = reviewText.value;
  const { best, call, judgement } = move;
  return (
    <div class="move-note">
      <p>
        <span class={`badge ${TONES[judgement]}`}>{t.judgements[judgement]}</span>{" "}
        {move.bluff && <span class="badge">{t.bluff}</span>} {explain(move, hindsight)}
      </p>
      <dl class="move-facts">
        <div>
          <dt>{t.chance}</dt>
          <dd>{formatChance(move.probability)}</dd>
        </div>
        <div>
          <dt>{t.readChance}</dt>
          <dd>{formatChance(move.read_probability)}</dd>
        </div>
        <div>
          <dt>{tableText.value.onTable}</dt>
          <dd>{hindsight ? <CallMark quantity={move.count} face={call.face} /> : "?"}</dd>
        </div>
        <div>
          <dt>{t.hard}</dt>
          <dd>
            {best.move === "call" ? (
              <CallMark quantity={best.quantity ?? 0} face={best.face ?? 0} />
            ) : (
              replayText.value[best.move]
            )}
          </dd>
        </div>
      </dl>
    </div>
  );
}
