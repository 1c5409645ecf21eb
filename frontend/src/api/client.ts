import { computed, signal } from "@preact/signals";
import { t } from "../i18n";
import { stored } from "../lib/storage";
import { toast } from "../ui/Toast";
import { exchange, hasCode, type Method, type Options, send } from "./http";
import type { Credentials, Problem, User } from "./types";

export const credentials = stored<Credentials | null>("credentials", null);

/** Null until the visitor first does something that needs a token. */
export const user = computed(() => credentials.value?.user ?? null);

/** The refusal that told this user of their ban. */
export const ban = signal<Problem | null>(null);

let newGuest: Promise<Credentials> | null = null;

async function ensureToken(): Promise<string> {
  const known = credentials.peek();
  if (known) return known.token;
  newGuest ??= exchange<Credentials>("POST", "/auth/guest", {}).finally(() => {
    newGuest = null;
  });
  const guest = await newGuest;
  credentials.value = guest;
  return guest.token;
}

async function authorised<T>(request: (token: string) => Promise<T>): Promise<T> {
  const token = await ensureToken();
  try {
    const answer = await request(token);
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

/** Call the API as the current user, who becomes a guest on first use or when a token ends. */
export async function api<T>(method: Method, path: string, body?: object): Promise<T> {
  const attempt = () => authorised((token) => exchange<T>(method, path, { token, body }));
  try {
    return await attempt();
  } catch (error) {
    const aboutThisAccount = /^\/(me|auth)\b/.test(path);
    if (aboutThisAccount || !hasCode(error, "not_authenticated")) throw error;
    return attempt();
  }
}

/** The unread response to a GET, for streams and downloads. */
export function open(path: string, options: Options = {}): Promise<Response> {
  return authorised((token) => send("GET", path, { ...options, token }));
}

export function rememberUser(fresh: User): void {
  const known = credentials.peek();
  if (known?.user.id === fresh.id) credentials.value = { ...known, user: fresh };
}

export async function rename(name: string): Promise<void> {
  await ensureToken();
  rememberUser(await api<User>("PATCH", "/me", { name }));
}
