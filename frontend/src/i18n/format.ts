import { computed } from "@preact/signals";
import { language, t } from ".";
import { bestMatch } from "./match";

/** The browser's own variant of the language, so that dates are written as in its region. */
const dateLocale = () =>
  navigator.languages.find((tag) => bestMatch([tag], [language.value])) ?? language.value;

export const formatDate = (iso: string) =>
  new Date(iso).toLocaleString(dateLocale(), { dateStyle: "medium", timeStyle: "short" });

export const formatDay = (iso: string) =>
  new Date(iso).toLocaleDateString(dateLocale(), { dateStyle: "medium" });

/** A chance as a percentage that says 0% or 100% only when it is certain. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return "<1%";
  if (chance < 1 && chance > 0.99) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

export const formatRate = (rate: number | null) =>
  rate === null ? "–" : `${Math.round(rate * 100)}%`;

/** "+12", "−3" or "0" */
export function signed(number: number): string {
  const whole = Math.round(number);
  return `${whole > 0 ? "+" : whole < 0 ? "−" : ""}${Math.abs(whole)}`;
}

const listFormat = computed(() => new Intl.ListFormat(language.value, { style: "narrow" }));

/** "1, 4, 6" */
export const formatList = (items: (string | number)[]) =>
  listFormat.value.format(items.map(String));

export const joinSentences = (sentences: string[]) =>
  sentences.reduce(
    (first, second) => (first && second ? t("terms.sentences", { first, second }) : first + second),
    "",
  );

export const capitalise = (text: string) =>
  text.charAt(0).toLocaleUpperCase(language.value) + text.slice(1);
