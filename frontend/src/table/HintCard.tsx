import type { Hint } from "../api/types";
import { describeCall } from "../game/calls";
import { t } from "../i18n";
import { formatChance } from "../i18n/format";
import { FACES } from "../lib/range";
import { Die } from "../ui/Dice";

/** Where there are pure calls, the expected counts are for the kind that is being drafted. */
export function HintCard({ hint, pure }: { hint: Hint; pure: boolean }) {
  const { call } = hint;
  const expected = (pure ? hint.expected_pure : hint.expected_ordinary) ?? hint.expected;
  const label = pure ? "expectedPure" : hint.expected_ordinary ? "expectedWild" : "expected";
  return (
    <div class="hint">
      {call && (
        <p class="hint-chance">
          <b>{formatChance(call.probability)}</b>
          <span>
            {t("table.chance", {
              call: describeCall(call),
            })}
            <small>{t("table.held", { count: call.held })}</small>
          </span>
        </p>
      )}
      <p class="hint-label">{t(`table.${label}`)}</p>
      <dl>
        {FACES.map((face) => (
          <div key={face}>
            <dt>
              <Die face={face} />
              <span class="sr-only">{t("terms.face", { face })}</span>
            </dt>
            <dd>{expected[face]?.toFixed(1)}</dd>
          </div>
        ))}
      </dl>
      <p class="note">{t("table.hintNote")}</p>
    </div>
  );
}
