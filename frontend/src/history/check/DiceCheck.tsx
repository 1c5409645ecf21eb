import { witnessed } from "../../api/fairness";
import { Icon } from "../../ui/Icon";
import { checkText } from "./text";
import type { Findings } from "./verify";
import "./check.css";

const ICONS = { passed: "check", unseen: "eye", failed: "close" } as const;

export function DiceCheck({ game, findings }: { game: string; findings: Findings }) {
  const t = checkText.value;
  const { overall, badRoll, badLink } = findings;
  const saw = witnessed.get(game);
  const details = {
    commitment: t.commitment[findings.commitment],
    seed: t.seed[findings.seed],
    dice: badRoll ? t.dice.failed(badRoll.round, badRoll.version) : t.dice.passed(findings.rolled),
    chain: badLink === null ? t.chain.passed : t.chain.failed(badLink),
  };
  const values = { seen: saw?.commitment, sent: saw?.seed, ...findings.values };
  return (
    <div class="dice-check">
      <section class="card stack">
        <div class="check-verdict" data-outcome={overall}>
          <span class="check-mark">
            <Icon name={overall === "failed" ? "close" : "shield"} />
          </span>
          <h2>{t.titles[overall]}</h2>
          <p class="note">{t.leads[overall]}</p>
        </div>
        <ol class="check-list">
          {(["commitment", "seed", "dice", "chain"] as const).map((part) => (
            <li key={part} data-part={part} data-outcome={findings[part]}>
              <span class="check-mark" role="img" aria-label={t.outcomes[findings[part]]}>
                <Icon name={ICONS[findings[part]]} />
              </span>
              <h3>{t[part].title}</h3>
              <p class="note">{details[part]}</p>
            </li>
          ))}
        </ol>
      </section>
      <div class="prose">
        <section>
          <h2>{t.proves}</h2>
          <p>{t.provesText}</p>
        </section>
        <section>
          <h2>{t.limits}</h2>
          <p>
            {t.limitsText} <code>liarsdice verify FILE</code>
          </p>
        </section>
        <details class="fold">
          <summary>{t.values}</summary>
          <dl class="check-values">
            {(Object.keys(values) as (keyof typeof values)[]).map(
              (name) =>
                values[name] && (
                  <div key={name}>
                    <dt class="note">{t.names[name]}</dt>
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
