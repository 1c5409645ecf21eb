import { computed, signal } from "@preact/signals";
import { t } from "../i18n";
import { stored } from "../lib/storage";
import { toast } from "../ui/Toast";
import { hasCode } from "./errors";
import {
  clientWith,
  dataOf,
  type Fetch,
  pathOf,
  publicApi,
  ROOT,
  send,
  sendWithRetries,
} from "./http";
import type { Credentials, Problem, User } from "./types";

export const credentials = stored<Credentials | null>("credentials", null);

/** Null until the visitor first does something that needs a token. */
export const user = computed(() => credentials.value?.user ?? null);

/** The refusal that told this user of their ban. */
export const ban = signal<Problem | null>(null);

let newGuest: Promise<Credentials> | null = null;

export async function ensureToken(): Promise<string> {
  const known = credentials.peek();
  if (known) return known.token;
  newGuest ??= dataOf(publicApi.POST("/auth/guest")).finally(() => {
    newGuest = null;
  });
  const guest = await newGuest;
  // Another tab may have logged in meanwhile.
  credentials.value ??= guest;
  return credentials.value.token;
}

async function authorised(request: Request, fetch: Fetch): Promise<Response> {
  const token = await ensureToken();
  request.headers.set("Authorization", `Bearer ${token}`);
  try {
    const answer = await fetch(request);
    ban.value = null;
    return answer;
  } catch (error) {
    if (hasCode(error, "banned")) ban.value = error.problem;
    if (hasCode(error, "not_authenticated") && credentials.peek()?.token === token) {
      credentials.value = null;
      toast(t("common.loggedOut"));
    }
    throw error;
  }
}

/** The API as the current user, who becomes a guest on first use or when a token ends. */
export const api = clientWith(async (request) => {
  try {
    return await authorised(request, sendWithRetries);
  } catch (error) {
    const aboutThisAccount = /^\/(me|auth)\b/.test(pathOf(request));
    if (aboutThisAccount || !hasCode(error, "not_authenticated")) throw error;
    return authorised(request, sendWithRetries);
  }
});

/** For streams and downloads: one attempt, which lasts until the caller's `signal` ends it. */
export const streamingApi = clientWith((request) => authorised(request, send));

/** A POST that outlives the page. Nobody is left to hear whether it worked. */
export function postAtExit(path: string, fields = {}): void {
  const headers = {
    Authorization: `Bearer ${credentials.peek()?.token}`,
    "Content-Type": "application/json",
  };
  const body = JSON.stringify(fields);
  fetch(ROOT + path, { method: "POST", headers, body, keepalive: true }).catch(() => {});
}

export function rememberUser(fresh: User): void {
  const known = credentials.peek();
  if (known?.user.id === fresh.id) credentials.value = { ...known, user: fresh };
}

export async function rename(name: string): Promise<void> {
  await ensureToken();
  rememberUser(await dataOf(api.PATCH("/me", { body: { name } })));
}
