import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { stored } from "../lib/storage";

export type Language = "en" | "ja";

const isLanguage = (tag: unknown): tag is Language => tag === "en" || tag === "ja";

function browserLanguage(): Language {
  return navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]).find(isLanguage) ?? "en";
}

const preferred = signal(browserLanguage());
addEventListener("languagechange", () => {
  preferred.value = browserLanguage();
});

export const chosenLanguage = stored<Language | null>("language", null);

export const language = computed(() =>
  isLanguage(chosenLanguage.value) ? chosenLanguage.value : preferred.value,
);

/** A feature's text in the current language. The Japanese must have the English's shape. */
export function catalogue<T>(en: T, ja: NoInfer<T>): ReadonlySignal<T> {
  return computed(() => (language.value === "ja" ? ja : en));
}

const locale = () =>
  navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;

export const formatDate = (iso: string) =>
  new Date(iso).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

export const formatDay = (iso: string) =>
  new Date(iso).toLocaleDateString(locale(), { dateStyle: "medium" });

/** A chance as a percentage that says 0% or 100% only when it is certain. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return "<1%";
  if (chance < 1 && chance > 0.99) return ">99%";
  return `${Math.round(chance * 100)}%`;
}
