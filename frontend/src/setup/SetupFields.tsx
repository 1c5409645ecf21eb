import type { PresetName, Presets, Rules } from "../api/types";
import { t } from "../i18n";
import { joinSentences } from "../i18n/format";
import { useLoad } from "../lib/async";
import { range } from "../lib/range";
import { conflictsIn, loadPresets, valueHelp, valueName, withDefaults } from "../rules/options";
import { ClockFields } from "../slow/ClockFields";
import { Choice, Switch } from "../ui/Form";
import { Pending } from "../ui/Status";
import type { Setup } from "./model";

const LEVELS = ["easy", "normal", "hard"] as const;

const NAME_LENGTH = 24;
// A flag, or a character with its marks and whatever is joined to it. Firefox 121 has no Intl.Segmenter.
const CHARACTER = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|\u200d.)*/gu;

/** Cut a name to its limit, counting what a reader sees: an emoji sequence is one. */
const clip = (name: string) => (name.match(CHARACTER) ?? []).slice(0, NAME_LENGTH).join("");

interface Props {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

interface CustomProps {
  presets: Presets;
  rules: Rules;
  onChange: (rules: Rules) => void;
}

function CustomRules({ presets, rules, onChange }: CustomProps) {
  return (
    <div class="setup-grid custom-rules">
      {presets.options.map(({ name: option, values }) => {
        const conflicts = (value: string) => conflictsIn({ ...rules, [option]: value }, presets);
        const blocked = new Set(values.flatMap(conflicts));
        return (
          <Choice
            key={option}
            legend={t(`options.${option}`)}
            options={values}
            value={rules[option]}
            label={(value) => valueName(option, value)}
            disabled={(value) => conflicts(value).length > 0}
            note={joinSentences([valueHelp(option, rules[option]), ...blocked])}
            onChange={(value) => onChange({ ...rules, [option]: value })}
          />
        );
      })}
    </div>
  );
}

export function RulesFields({ setup, onChange }: Props) {
  const { data: presets, ...loading } = useLoad(loadPresets, []);
  if (!presets) return <Pending {...loading} />;
  // Custom starts from the preset that was selected before it.
  const named = presets.results.find(({ name }) => name === setup.preset);
  const rules = withDefaults(named?.rules ?? setup.rules, presets);
  return (
    <>
      <Choice<PresetName>
        legend={t("setup.preset")}
        options={[...presets.results.map(({ name }) => name), "custom"]}
        value={setup.preset}
        label={(name) => t(`terms.presets.${name}`)}
        describe={(name) => t(`setup.presets.${name}`)}
        onChange={(preset) => onChange({ ...setup, preset, rules })}
      />
      {setup.preset === "custom" && (
        <CustomRules
          presets={presets}
          rules={rules}
          onChange={(changed) => onChange({ ...setup, rules: changed })}
        />
      )}
      {rules.penalty === "life" && (
        <div class="lives-choice">
          <Choice
            legend={t("setup.lives")}
            options={range(1, 9)}
            value={setup.lives}
            onChange={(lives) => onChange({ ...setup, lives })}
          />
        </div>
      )}
      {rules.locked_face !== "off" && setup.seats < 3 && (
        <p class="notice">{t("setup.lockNeedsThree")}</p>
      )}
    </>
  );
}

function NameFields({ setup, onChange }: Props) {
  const names = range(0, setup.seats - 1).map((seat) => setup.names[seat] ?? "");
  return (
    <fieldset class="choice">
      <legend>{t("setup.names")}</legend>
      <div class="name-fields field">
        {names.map((name, seat) => (
          <input
            key={seat}
            value={name}
            autocomplete="off"
            aria-label={t("terms.player", { number: seat + 1 })}
            placeholder={t("terms.player", { number: seat + 1 })}
            onInput={(event) =>
              onChange({ ...setup, names: names.with(seat, clip(event.currentTarget.value)) })
            }
          />
        ))}
      </div>
      <p class="note">{t("setup.namesNote")}</p>
    </fieldset>
  );
}

export function PaceSwitch({
  auto,
  onChange,
}: {
  auto: boolean;
  onChange: (auto: boolean) => void;
}) {
  return (
    <Switch label={t("setup.auto")} note={t("setup.autoNote")} checked={auto} onChange={onChange} />
  );
}

export function RatingFields({ setup, onChange }: Props) {
  return (
    <>
      <Switch
        label={t("setup.hints")}
        note={t("setup.hintsNote")}
        checked={setup.hints}
        onChange={(hints) => onChange({ ...setup, hints })}
      />
      <Switch
        label={t("setup.rated")}
        note={t("setup.ratedNote")}
        checked={setup.rated && !setup.hints}
        disabled={setup.hints}
        onChange={(rated) => onChange({ ...setup, rated })}
      />
    </>
  );
}

export function SetupFields({ setup, onChange, withPace = true }: Props & { withPace?: boolean }) {
  const { mode } = setup;
  const set =
    <K extends keyof Setup>(key: K) =>
    (value: Setup[K]) =>
      onChange({ ...setup, [key]: value });
  return (
    <>
      <RulesFields setup={setup} onChange={onChange} />
      <div class="setup-grid">
        <Choice
          legend={
            {
              computer: t("setup.opponents"),
              pass_and_play: t("setup.players"),
              online: t("setup.seats"),
            }[mode]
          }
          options={range(2, 6)}
          value={setup.seats}
          label={(seats) => (mode === "computer" ? seats - 1 : seats)}
          note={mode === "online" ? t("setup.seatsNote") : undefined}
          onChange={set("seats")}
        />
        {mode !== "pass_and_play" && (
          <Choice
            legend={t("setup.level")}
            options={LEVELS}
            value={setup.cpu_level}
            label={(level) => t(`terms.levels.${level}`)}
            onChange={set("cpu_level")}
          />
        )}
        <Choice
          legend={t("setup.dice")}
          options={range(1, 5)}
          value={setup.dice}
          onChange={set("dice")}
        />
        {mode === "computer" && withPace && <PaceSwitch auto={setup.auto} onChange={set("auto")} />}
        {mode === "computer" && (
          <Switch
            label={t("setup.rated")}
            note={t("solo.switchNote")}
            checked={setup.rated && !setup.hints}
            onChange={(rated) => onChange({ ...setup, rated, hints: !rated })}
          />
        )}
        {mode === "online" && (
          <>
            <ClockFields seconds={setup.turn_seconds} onChange={set("turn_seconds")} />
            <Switch
              label={t("setup.listed")}
              note={t("setup.listedNote")}
              checked={setup.listed}
              onChange={set("listed")}
            />
            <RatingFields setup={setup} onChange={onChange} />
          </>
        )}
      </div>
      {mode === "pass_and_play" && <NameFields setup={setup} onChange={onChange} />}
    </>
  );
}
