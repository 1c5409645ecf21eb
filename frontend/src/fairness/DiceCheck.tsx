import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import type { Findings } from "./verify";
import { witnessed } from "./witness";
import "./check.css";

const ICONS = { passed: "check", unseen: "eye", failed: "close" } as const;

export function DiceCheck({ game, findings }: { game: string; findings: Findings }) {
  const { overall, badRoll, badLink } = findings;
  const saw = witnessed.get(game);
  const details = {
    commitment: t(`check.commitment.${findings.commitment}`),
    seed: t(`check.seed.${findings.seed}`),
    dice: badRoll
      ? t("check.dice.failed", { round: badRoll.round, event: badRoll.version })
      : t("check.dice.passed", { count: findings.rolled }),
    chain: badLink === null ? t("check.chain.passed") : t("check.chain.failed", { event: badLink }),
  };
  const values = { seen: saw?.commitment, sent: saw?.seed, ...findings.values };
  return (
    <div class="dice-check">
      <section class="card stack">
        <div class="check-verdict" data-outcome={overall}>
          <span class="check-mark">
            <Icon name={overall === "failed" ? "close" : "shield"} />
          </span>
          <h2>{t(`check.titles.${overall}`)}</h2>
          <p class="note">{t(`check.leads.${overall}`)}</p>
        </div>
        <ol class="check-list">
          {(["commitment", "seed", "dice", "chain"] as const).map((part) => (
            <li key={part} data-part={part} data-outcome={findings[part]}>
              <span
                class="check-mark"
                role="img"
                aria-label={t(`check.outcomes.${findings[part]}`)}
              >
                <Icon name={ICONS[findings[part]]} />
              </span>
              <h3>{t(`check.${part}.title`)}</h3>
              <p class="note">{details[part]}</p>
            </li>
          ))}
        </ol>
      </section>
      <div class="prose">
        <section>
          <h2>{t("check.proves")}</h2>
          <p>{t("check.provesText")}</p>
        </section>
        <section>
          <h2>{t("check.limits")}</h2>
          <p>
            {t("check.limitsText")} <code>liarsdice verify FILE</code>
          </p>
        </section>
        <details class="fold">
          <summary>{t("check.values")}</summary>
          <dl class="check-values">
            {(Object.keys(values) as (keyof typeof values)[]).map(
              (name) =>
                values[name] && (
                  <div key={name}>
                    <dt class="note">{t(`check.names.${name}`)}</dt>
                    <dd>
                      <code>{values[name]}</code>
                    </dd>
                  </div>
                ),
            )}
          </dl>
        </details>
      </div>
    </div>
  );
}
