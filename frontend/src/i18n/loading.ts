// Which language the visitor wants, and fetching its catalogue.
import languages, { type Language } from "virtual:languages";
import { stored } from "../lib/storage";
import { toast } from "../ui/Toast";
import { type Catalogue, catalogue, t } from ".";
import { bestMatch } from "./match";

const TIMEOUT_MS = 15_000;

const chosen = stored<string | null>("language", null);
const withTag = (wanted: unknown) => languages.find(({ tag }) => tag === wanted);
const english = withTag("en") as Language;
const tags = languages.map(({ tag }) => tag);

export function wantedLanguage(): Language {
  return withTag(chosen.peek()) ?? withTag(bestMatch(navigator.languages, tags)) ?? english;
}

async function load({ tag, url }: Language): Promise<Catalogue> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(new URL(url, import.meta.url), { signal });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return { tag, messages: await response.json() };
}

/** Change to the wanted language once it has loaded. A failure leaves the page as it is. */
async function showWanted(): Promise<void> {
  const wanted = wantedLanguage();
  if (wanted.tag === catalogue.peek().tag) return;
  const loaded = await load(wanted).catch(() => null);
  if (wanted !== wantedLanguage()) return;
  if (loaded) catalogue.value = loaded;
  else toast(t("language.failed", { name: wanted.name }));
}

export function chooseLanguage(tag: string): void {
  // Choosing it again after a failure changes no signal, but must try again.
  if (tag === chosen.peek()) showWanted();
  chosen.value = tag;
}

/** Load the first catalogue, or else English, then follow changes. Rejects if neither loads. */
export async function startLanguages(): Promise<void> {
  catalogue.value = await load(wantedLanguage()).catch(() => load(english));
  chosen.subscribe(showWanted);
  addEventListener("languagechange", showWanted);
  addEventListener("online", showWanted);
}
