import { terms } from "../i18n/terms";
import { useLoad } from "../lib/async";
import { useTitle } from "../lib/router";
import { loadPresets, OPTIONS, valueHelp, valueName, valuesOf } from "../setup/options";
import { setupText } from "../setup/text";
import { CallMark, Cup, Dice } from "../ui/Dice";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Status";
import { rulesText } from "./rulesText";
import "./rules.css";

/** One example round, a picture for each step. */
function Picture({ step }: { step: number }) {
  const fours = { face: 4, wild: false };
  return (
    <div class="step-picture felt">
      {step === 0 && <Cup seat={0} />}
      {step === 0 && <Dice faces={[1, 2, 4, 4, 6]} />}
      {(step === 1 || step === 2) && <CallMark quantity={3} face={4} />}
      {step === 2 && <Icon name="arrow" />}
      {step === 2 && <CallMark quantity={4} face={4} />}
      {step === 3 && <Dice faces={[1, 2, 4, 4, 6]} toward={fours} />}
      {step === 3 && <Dice faces={[2, 3, 4, 5, 5]} toward={fours} />}
    </div>
  );
}

function PresetTable() {
  const t = rulesText.value;
  const { data: presets, ...loading } = useLoad(loadPresets, []);
  if (!presets) return <Pending {...loading} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must take the keyboard
    <section class="scroll-x" tabIndex={0} aria-label={t.presets}>
      <table class="data-table preset-table">
        <thead>
          <tr>
            <th scope="col">{t.preset}</th>
            {OPTIONS.map((option) => (
              <th key={option} scope="col">
                {setupText.value.options[option]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {presets.map(({ name, rules }) => (
            <tr key={name}>
              <th scope="row">{terms.value.presets[name]}</th>
              {OPTIONS.map((option) => (
                <td key={option} data-differs={rules[option] !== presets[0]?.rules[option]}>
                  <span>{valueName(option, rules[option])}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Glossary() {
  return (
    <div class="columns glossary">
      {OPTIONS.map((option) => (
        <section key={option}>
          <h3>{setupText.value.options[option]}</h3>
          <dl>
            {valuesOf(option).map((value) => (
              <div key={value}>
                <dt>{valueName(option, value)}</dt>
                <dd class="note">{valueHelp(option, value)}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}

export function RulesPage() {
  const t = rulesText.value;
  useTitle(t.title);
  return (
    <div class="page rules">
      <h1>{t.title}</h1>
      <p class="lead">{t.lead}</p>
      <ol class="steps">
        {t.steps.map(([title, body], step) => (
          <li key={title} class="card">
            <Picture step={step} />
            <h2>{title}</h2>
            <p>{body}</p>
          </li>
        ))}
      </ol>

      <h2>{t.presets}</h2>
      <div class="card stack">
        <PresetTable />
        <p class="note">{t.presetsNote}</p>
        <details class="fold">
          <summary>{t.options}</summary>
          <Glossary />
        </details>
      </div>

      <h2>{t.controls}</h2>
      <div class="card columns">
        <p>{t.touch}</p>
        <dl class="key-list">
          {t.keys.map(([key, meaning]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </div>

      <h2>{t.tipsTitle}</h2>
      <div class="card prose tips">
        {t.tips.map(([title, body]) => (
          <section key={title}>
            <h3>{title}</h3>
            <p>{body}</p>
          </section>
        ))}
      </div>
      <a class="button primary large" href="/new/computer">
        {t.play}
        <Icon name="arrow" />
      </a>
    </div>
  );
}
