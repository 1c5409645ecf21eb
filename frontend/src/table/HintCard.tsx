import type { Hint } from "../api/types";
import { formatChance } from "../i18n";
import { terms } from "../i18n/terms";
import { FACES } from "../lib/range";
import { Die } from "../ui/Dice";
import { tableText } from "./text";

export function HintCard({ hint: { call, expected } }: { hint: Hint }) {
  const t = tableText.value;
  return (
    <div class="hint">
      {call && (
        <p class="hint-chance">
          <b>{formatChance(call.probability)}</b>
          <span>
            {t.chance(terms.value.call(call.quantity, call.face))}
            <small>{t.held(call.held)}</small>
          </span>
        </p>
      )}
      <p class="hint-label">{t.expected}</p>
      <dl>
        {FACES.map((face) => (
          <div key={face}>
            <dt>
              <Die face={face} />
              <span class="sr-only">{terms.value.face(face)}</span>
            </dt>
            <dd>{expected[face]?.toFixed(1)}</dd>
          </div>
        ))}
      </dl>
      <p class="note">{t.hintNote}</p>
    </div>
  );
}
