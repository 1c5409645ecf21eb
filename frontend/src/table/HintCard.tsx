import type { Hint } from "../api/types";
import { t } from "../i18n";
import { formatChance } from "../i18n/format";
import { FACES } from "../lib/range";
import { Die } from "../ui/Dice";

export function HintCard({ hint: { call, expected } }: { hint: Hint }) {
  return (
    <div class="hint">
      {call && (
        <p class="hint-chance">
          <b>{formatChance(call.probability)}</b>
          <span>
            {t("table.chance", {
              call: t("terms.call", call),
            })}
            <small>{t("table.held", { count: call.held })}</small>
          </span>
        </p>
      )}
      <p class="hint-label">{t("table.expected")}</p>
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
