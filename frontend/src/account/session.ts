// Getting into and out of an account on this device.
import { signal } from "@preact/signals";
import { api, ban, credentials } from "../api/client";
import { hasCode, Unreachable } from "../api/errors";
import { dataOf, publicApi } from "../api/http";
import type { Credentials } from "../api/types";
import { witnessed } from "../fairness/witness";
import { localNames } from "../game/seats";
import { randomToken } from "../lib/random";
import { forgetSetups } from "../setup/model";

export interface Login {
  username: string;
  password: string;
}

/** A recovery code that its owner has yet to save. It is never stored, so a reload loses it. */
export const newCode = signal<{ user: string; code: string } | null>(null);

const bearer = (token?: string) => (token ? { Authorization: `Bearer ${token}` } : {});

function enter(session: Credentials): void {
  credentials.value = session;
  ban.value = null;
}

const registrationKeys = new Map<string, string>();

/** With the same key, a registration whose answer was lost is not told that the name is taken. */
function keyFor(username: string): string {
  const key = registrationKeys.get(username) ?? randomToken();
  registrationKeys.set(username, key);
  return key;
}

/** Registering with a guest's token upgrades that guest. */
export async function register(body: Login): Promise<void> {
  const own = credentials.peek()?.token;
  const headers = { ...bearer(own), "Idempotency-Key": keyFor(body.username) };
  const { token, user } = await dataOf(publicApi.POST("/auth/register", { body, headers }));
  // The guest's token still works, and a second would list this device twice.
  if (own) await publicApi.POST("/auth/logout", { headers: bearer(token) }).catch(() => {});
  enter({ token: own ?? token, user });
}

const guestHeaders = (merge: boolean) => bearer(merge ? credentials.peek()?.token : undefined);

export async function logIn(login: Login, merge: boolean): Promise<void> {
  const body = { ...login, merge_guest: merge };
  enter(await dataOf(publicApi.POST("/auth/login", { body, headers: guestHeaders(merge) })));
}

let recoveryWentUnanswered = false;

export async function recover(login: Login, code: string, merge: boolean): Promise<void> {
  const body = { username: login.username, code, new_password: login.password, merge_guest: merge };
  try {
    enter(await dataOf(publicApi.POST("/auth/recover", { body, headers: guestHeaders(merge) })));
  } catch (error) {
    recoveryWentUnanswered ||= error instanceof Unreachable;
    if (!recoveryWentUnanswered) throw error;
    // If only the answer was lost, the code is spent and the new password works.
    await logIn(login, merge).catch(() => Promise.reject(error));
  }
  recoveryWentUnanswered = false;
}

export async function makeCode(password: string): Promise<void> {
  const user = credentials.peek()?.user.id ?? "";
  const { code } = await dataOf(api.POST("/auth/recovery_code", { body: { password } }));
  newCode.value = { user, code };
}

function forgetAccount(): void {
  credentials.value = null;
  ban.value = null;
  newCode.value = null;
}

export async function logOut(): Promise<void> {
  await api.POST("/auth/logout").catch((error) => {
    if (!hasCode(error, "not_authenticated", "banned")) throw error;
  });
  forgetAccount();
}

/** A guest has no password to give. */
export async function erase(password: string): Promise<void> {
  await api.DELETE("/me", { body: password ? { password } : {} });
  forgetAccount();
  witnessed.clear();
  localNames.clear();
  forgetSetups();
}
