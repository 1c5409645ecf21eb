import { dataOf, publicApi } from "../api/http";
import type { Schemas } from "../api/types";
import { language } from "../i18n";
import { type Loaded, useLoad } from "../lib/async";

export type Wording = Schemas["PhraseWording"];
export type Said = Schemas["PhraseSaidData"];

const byLanguage = new Map<string, Promise<Wording[]>>();

function phrasesIn(tag: string): Promise<Wording[]> {
  const loading =
    byLanguage.get(tag) ?? dataOf(publicApi.GET("/phrases")).then(({ results }) => results);
  byLanguage.set(tag, loading);
  loading.catch(() => byLanguage.delete(tag));
  return loading;
}

/** The server's phrases, in the language on screen. They are fetched when first needed. */
export function usePhrases(): Loaded<Wording[]> {
  return useLoad(() => phrasesIn(language.value), [language.value]);
}

export function useWording(phrase: Said["phrase"]): Wording | undefined {
  return usePhrases().data?.find((each) => each.phrase === phrase);
}
