// The rule options, as the server lists them. The client adds only their messages.
import { dataOf, publicApi } from "../api/http";
import type { Presets, Rules } from "../api/types";
import { t } from "../i18n";

/** Lists offer rules after version 1 only to a client that says it can play them. */
export const NEWEST_RULES = { rules_version: 2 };

export type Option = keyof Rules;

/** "wild_ones.on" and the like. Every value in the schema is here, and so must have its messages. */
type OptionValue = { [Name in Option]: `${Name}.${Rules[Name]}` }[Option];
const idOf = (option: Option, value: string) => `${option}.${value}` as OptionValue;

export const valueName = (option: Option, value: string) => t(`options.${idOf(option, value)}`);
export const valueHelp = (option: Option, value: string) =>
  t(`options.${idOf(option, value)}.help`);

/** Why the server would refuse these rules, so that the form never offers them. */
export function conflictsIn(rules: Record<string, string>, { conflicts }: Presets): string[] {
  return conflicts
    .filter(({ when }) =>
      Object.entries(when).every(([option, values]) => values.includes(rules[option] ?? "")),
    )
    .map(({ name }) => t(`conflicts.${name}`));
}

/** A set-up that this device saved earlier may lack an option that was added since. */
export function withDefaults(rules: Partial<Rules> | null, { options }: Presets): Rules {
  return Object.fromEntries(
    options.map((option) => [option.name, rules?.[option.name] ?? option.default]),
  ) as Rules;
}

let loaded: Presets | undefined;

/** The named presets (not "custom"), every option, and the conflicts between options. */
export async function loadPresets(): Promise<Presets> {
  loaded ??= await dataOf(publicApi.GET("/presets", { params: { query: NEWEST_RULES } }));
  return { ...loaded, results: loaded.results.filter(({ name }) => name !== "custom") };
}
