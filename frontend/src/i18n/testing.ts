// For unit tests, which have no server to fetch a catalogue from.
import { catalogue } from ".";
import { compile, readCatalogues } from "./catalogues.mjs";

const sources: Record<string, Record<string, string>> = readCatalogues();

export const TAGS = Object.keys(sources);

export function speak(tag: string): void {
  const messages = Object.entries(sources[tag] ?? {}).map(([id, text]) => [id, compile(text)]);
  catalogue.value = { tag, messages: Object.fromEntries(messages) };
}
