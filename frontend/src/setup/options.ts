import { exchange } from "../api/http";
import type { Page, Preset, Rules } from "../api/types";
import { setupText } from "./text";

export type Option = keyof Rules;

export const OPTIONS: Option[] = [
  "wild_ones",
  "ones_rank",
  "locked_face",
  "exact",
  "first_opener",
  "next_opener",
];

const valueText = (option: Option): Record<string, string[]> => setupText.value.values[option];

export const valuesOf = (option: Option) => Object.keys(valueText(option));
export const valueName = (option: Option, value: string) => valueText(option)[value]?.[0] ?? value;
export const valueHelp = (option: Option, value: string) => valueText(option)[value]?.[1] ?? "";

/** Why the server would refuse these options together, so that the form never offers them. */
export function conflictIn(rules: Rules): string | null {
  if (rules.ones_rank === "halving" && rules.wild_ones !== "on")
    return setupText.value.halvingNeedsWilds;
  if (rules.locked_face !== "off" && rules.wild_ones === "off")
    return setupText.value.lockedNeedsWilds;
  return null;
}

let presets: Preset[] | undefined;

export async function loadPresets(): Promise<Preset[]> {
  presets ??= (await exchange<Page<Preset>>("GET", "/presets", {})).results;
  return presets.filter(({ name }) => name !== "custom");
}
