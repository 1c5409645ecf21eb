import type { Presets } from "../api/types";
import { GuideButton } from "../coach/GuideCard";
import { idsUnder, t } from "../i18n";
import { useLoad } from "../lib/async";
import { useTitle } from "../lib/router";
import { CallMark, Cup, Dice } from "../ui/Dice";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Status";
import { loadPresets, type Option, valueHelp, valueName } from "./options";
import "./rules.css";

const STEPS = ["roll", "call", "raise", "challenge"] as const;
const TIPS = ["known", "odds", "recount", "leave", "bold", "exact", "learn"] as const;
const KEYS = [
  ["1–6", "face"],
  ["↑ ↓", "quantity"],
  ["Z", "pure"],
  ["Enter", "call"],
  ["C", "challenge"],
  ["E", "exact"],
  ["P", "pause"],
  ["Esc", "clear"],
] as const;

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

function PresetTable({ results: presets, options }: Presets) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must take the keyboard
    <section class="scroll-x" tabIndex={0} aria-label={t("rules.presets")}>
      <table class="data-table preset-table">
        <thead>
          <tr>
            <th scope="col">{t("rules.preset")}</th>
            {options.map(({ name: option }) => (
              <th key={option} scope="col">
                {t(`options.${option}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {presets.map(({ name, rules }) => (
            <tr key={name}>
              <th scope="row">{t(`terms.presets.${name}`)}</th>
              {options.map(({ name: option }) => (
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

function Glossary({ options }: Presets) {
  return (
    <div class="columns glossary">
      {options.map(({ name: option, values }) => (
        <section key={option}>
          <h3>{t(`options.${option}`)}</h3>
          <dl>
            {values.map((value) => (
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

function Comparison() {
  const { data: presets, ...loading } = useLoad(loadPresets, []);
  return (
    <div class="card stack">
      {presets ? <PresetTable {...presets} /> : <Pending {...loading} />}
      <p class="note">{t("rules.presetsNote")}</p>
      {presets && (
        <details class="fold">
          <summary>{t("rules.options")}</summary>
          <Glossary {...presets} />
        </details>
      )}
    </div>
  );
}

function HouseRules() {
  return (
    <div class="card prose tips">
      {idsUnder("rules.examples").map((id) => (
        <section key={id}>
          <h3>
            {t(`options.${id.split(".")[0] as Option}`)}{" "}
            <span class="badge">{t(`options.${id}`)}</span>
          </h3>
          <p>{t(`options.${id}.help`)}</p>
          <p class="example">{t(`rules.examples.${id}`)}</p>
        </section>
      ))}
    </div>
  );
}

export function RulesPage() {
  useTitle(t("rules.title"));
  return (
    <div class="page rules">
      <h1>{t("rules.title")}</h1>
      <p class="lead">{t("rules.lead")}</p>
      <div class="row">
        <GuideButton />
        <p class="note">{t("guide.note")}</p>
      </div>
      <ol class="steps">
        {STEPS.map((name, step) => (
          <li key={name} class="card">
            <Picture step={step} />
            <h2>{t(`rules.steps.${name}.title`)}</h2>
            <p>{t(`rules.steps.${name}.body`)}</p>
          </li>
        ))}
      </ol>

      <h2>{t("rules.presets")}</h2>
      <Comparison />

      <h2>{t("rules.house")}</h2>
      <p>{t("rules.houseNote")}</p>
      <HouseRules />

      <h2>{t("rules.controls")}</h2>
      <div class="card columns">
        <p>{t("rules.touch")}</p>
        <dl class="key-list">
          {KEYS.map(([key, meaning]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{t(`rules.keys.${meaning}`)}</dd>
            </div>
          ))}
        </dl>
      </div>

      <h2>{t("rules.tipsTitle")}</h2>
      <div class="card prose tips">
        {TIPS.map((name) => (
          <section key={name}>
            <h3>{t(`rules.tips.${name}.title`)}</h3>
            <p>{t(`rules.tips.${name}.body`)}</p>
          </section>
        ))}
      </div>
      <a class="button primary large" href="/new/computer">
        {t("rules.play")}
        <Icon name="arrow" />
      </a>
    </div>
  );
}
