import type { PresetName, Rules } from "../api/types";
import { terms } from "../i18n/terms";
import { useLoad } from "../lib/async";
import { range } from "../lib/range";
import { Choice, Switch } from "../ui/Form";
import { Pending } from "../ui/Status";
import type { Setup } from "./model";
import { conflictIn, loadPresets, OPTIONS, valueHelp, valueName, valuesOf } from "./options";
import { setupText } from "./text";

const LEVELS = ["easy", "normal", "hard"] as const;
const CLOCKS = [15, 30, 45, 90, 180];

interface Props {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

function CustomRules({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }) {
  return (
    <div class="setup-grid custom-rules">
      {OPTIONS.map((option) => {
        const conflict = (value: string) => conflictIn({ ...rules, [option]: value });
        const blocked = new Set(valuesOf(option).flatMap((value) => conflict(value) ?? []));
        return (
          <Choice
            key={option}
            legend={setupText.value.options[option]}
            options={valuesOf(option)}
            value={rules[option]}
            label={(value) => valueName(option, value)}
            disabled={(value) => conflict(value) !== null}
            note={terms.value.sentences([valueHelp(option, rules[option]), ...blocked])}
            onChange={(value) => onChange({ ...rules, [option]: value })}
          />
        );
      })}
    </div>
  );
}

function RulesFields({ setup, onChange }: Props) {
  const t = setupText.value;
  const { data: presets, ...loading } = useLoad(loadPresets, []);
  if (!presets) return <Pending {...loading} />;
  // Custom starts from the preset that was selected before it.
  const rules = presets.find(({ name }) => name === setup.preset)?.rules ?? setup.rules;
  return (
    <>
      <Choice<PresetName>
        legend={t.preset}
        options={[...presets.map(({ name }) => name), "custom"]}
        value={setup.preset}
        label={(name) => terms.value.presets[name]}
        describe={(name) => t.presets[name]}
        onChange={(preset) => onChange({ ...setup, preset, rules })}
      />
      {setup.preset === "custom" && rules && (
        <CustomRules rules={rules} onChange={(changed) => onChange({ ...setup, rules: changed })} />
      )}
    </>
  );
}

function NameFields({ setup, onChange }: Props) {
  const t = setupText.value;
  const names = range(0, setup.seats - 1).map((seat) => setup.names[seat] ?? "");
  return (
    <fieldset class="choice">
      <legend>{t.names}</legend>
      <div class="name-fields field">
        {names.map((name, seat) => (
          <input
            key={seat}
            value={name}
            maxLength={24}
            autocomplete="off"
            aria-label={terms.value.player(seat + 1)}
            placeholder={terms.value.player(seat + 1)}
            onInput={(event) =>
              onChange({ ...setup, names: names.with(seat, event.currentTarget.value) })
            }
          />
        ))}
      </div>
      <p class="note">{t.namesNote}</p>
    </fieldset>
  );
}

export function SetupFields({ setup, onChange }: Props) {
  const t = setupText.value;
  const { mode } = setup;
  const set =
    <K extends keyof Setup>(key: K) =>
    (value: Setup[K]) =>
      onChange({ ...setup, [key]: value });
  return (
    <>
      <div class="setup-grid">
        <Choice
          legend={{ computer: t.opponents, pass_and_play: t.players, online: t.seats }[mode]}
          options={range(2, 6)}
          value={setup.seats}
          label={(seats) => (mode === "computer" ? seats - 1 : seats)}
          note={mode === "online" ? t.seatsNote : undefined}
          onChange={set("seats")}
        />
        {mode !== "pass_and_play" && (
          <Choice
            legend={t.level}
            options={LEVELS}
            value={setup.cpu_level}
            label={(level) => terms.value.levels[level]}
            onChange={set("cpu_level")}
          />
        )}
        <Choice legend={t.dice} options={range(1, 5)} value={setup.dice} onChange={set("dice")} />
        {mode === "computer" && (
          <Switch label={t.auto} note={t.autoNote} checked={setup.auto} onChange={set("auto")} />
        )}
        {mode === "online" && (
          <>
            <Choice
              legend={t.clock}
              options={[...new Set([...CLOCKS, setup.turn_seconds])].sort((a, b) => a - b)}
              value={setup.turn_seconds}
              onChange={set("turn_seconds")}
            />
            <Switch
              label={t.listed}
              note={t.listedNote}
              checked={setup.listed}
              onChange={set("listed")}
            />
            <Switch
              label={t.hints}
              note={t.hintsNote}
              checked={setup.hints}
              onChange={set("hints")}
            />
          </>
        )}
      </div>
      {mode === "pass_and_play" && <NameFields setup={setup} onChange={onChange} />}
      <RulesFields setup={setup} onChange={onChange} />
    </>
  );
}
