import { language, t } from "../i18n";
import { randomToken } from "../lib/random";
import { sleep } from "../lib/sleep";
import type { Problem } from "./types";

const ROOT = "/api/v1";
const TIMEOUT_MS = 15_000;
const RETRY_DELAYS_MS = [300, 1000, 2000, 4000];

export type Method = "GET" | "POST" | "PATCH" | "DELETE";

/** The server refused a request; `problem.detail` says why, in the reader's language. */
export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** No usable answer came, so a write may or may not have happened. */
export class Unreachable extends Error {}

export const hasCode = (error: unknown, ...codes: Problem["code"][]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.problem.code);

export function describeError(error: unknown): string {
  if (!(error instanceof ApiError)) {
    return error instanceof Unreachable ? t("common.offline") : t("common.serverFault");
  }
  const { code, errors, detail } = error.problem;
  // The server's sentence names versions, which mean nothing to a player.
  if (code === "stale_version") return t("common.tooLate");
  return (
    Object.values(errors ?? {})
      .flat()
      .join(" ") || detail
  );
}

export interface Options {
  token?: string | undefined;
  body?: object | undefined;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** One attempt. `path` is under /api/v1, or is a page's `next` address. */
export async function send(method: Method, path: string, options: Options): Promise<Response> {
  const { token, body, headers, signal = AbortSignal.timeout(TIMEOUT_MS) } = options;
  // Behind a proxy `next` may name another scheme or host; the token goes only to this origin.
  const { pathname, search } = new URL(path.startsWith("/") ? ROOT + path : path, location.origin);
  const response = await fetch(pathname + search, {
    method,
    signal,
    cache: "no-store",
    body: body ? JSON.stringify(body) : null,
    headers: {
      "Accept-Language": language.peek(),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
      ...headers,
    },
  }).catch(() => null);
  if (response?.ok) return response;
  const problem: Problem | null = await response?.json().catch(() => null);
  throw problem?.code ? new ApiError(problem) : new Unreachable();
}

async function parse<T>(response: Response): Promise<T> {
  const text = await response.text().catch(() => {
    throw new Unreachable();
  });
  return text ? JSON.parse(text) : (undefined as T);
}

/**
 * Send and parse, retrying while the outcome is unknown if a repeat is harmless. Writes to games
 * and rooms keep one idempotency key over all their attempts, so they apply once.
 */
export async function exchange<T>(method: Method, path: string, options: Options): Promise<T> {
  const keyed = method !== "GET" && /^\/(games|rooms)\b/.test(path);
  const headers: Record<string, string> = keyed ? { "Idempotency-Key": randomToken() } : {};
  const delays = keyed || method === "GET" ? [...RETRY_DELAYS_MS] : [];
  for (;;) {
    try {
      return await parse<T>(await send(method, path, { ...options, headers }));
    } catch (error) {
      const delay = delays.shift();
      if (!delay || !(error instanceof Unreachable || hasCode(error, "unavailable"))) throw error;
      await sleep(delay);
    }
  }
}
