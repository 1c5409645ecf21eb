import { dataOf, publicApi } from "../api/http";
import type { Preset, Rules } from "../api/types";
import { idsUnder, t } from "../i18n";

export type Option = keyof Rules;

export const OPTIONS: Option[] = [
  "wild_ones",
  "ones_rank",
  "locked_face",
  "exact",
  "first_opener",
  "next_opener",
];

/** "wild_ones.on" and the like, for every option and value in the schema. */
type OptionValue = { [Name in Option]: `${Name}.${Rules[Name]}` }[Option];
const idOf = (option: Option, value: string) => `${option}.${value}` as OptionValue;

export const valuesOf = (option: Option): string[] =>
  idsUnder(`options.${option}`).filter((id) => !id.includes("."));
export const valueName = (option: Option, value: string) => t(`options.${idOf(option, value)}`);
export const valueHelp = (option: Option, value: string) =>
  t(`options.${idOf(option, value)}.help`);

/** Why the server would refuse these options together, so that the form never offers them. */
export function conflictIn(rules: Rules): string | null {
  if (rules.ones_rank === "halving" && rules.wild_ones !== "on")
    return t("conflicts.halving_needs_wild_ones");
  if (rules.locked_face !== "off" && rules.wild_ones === "off")
    return t("conflicts.locked_face_needs_wild_ones");
  return null;
}

let presets: Preset[] | undefined;

export async function loadPresets(): Promise<Preset[]> {
  presets ??= (await dataOf(publicApi.GET("/presets"))).results;
  return presets.filter(({ name }) => name !== "custom");
}
