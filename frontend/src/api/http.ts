// What every request needs, whoever makes it: a time limit, retries and errors that are thrown.
import createClient from "openapi-fetch";
import { language } from "../i18n";
import { randomToken } from "../lib/random";
import { sleep } from "../lib/sleep";
import { ApiError, hasCode, Unreachable } from "./errors";
import type { Paths, Problem } from "./types";

export const ROOT = "/api/v1";
const TIMEOUT_MS = 15_000;
const RETRY_DELAYS_MS = [300, 1000, 2000, 4000];

export type Fetch = (request: Request) => Promise<Response>;

export const pathOf = (request: Request) => new URL(request.url).pathname.slice(ROOT.length);

/** One attempt, which throws unless it succeeds. The answer's body is left unread. */
export async function send(request: Request, signal = request.signal): Promise<Response> {
  const { url, method, headers } = request;
  headers.set("Accept-Language", language.peek());
  const body = (await request.clone().text()) || null;
  const response = await fetch(url, { method, headers, body, signal, cache: "no-store" }).catch(
    () => null,
  );
  if (response?.ok) return response;
  const problem: Problem | null = await response?.json().catch(() => null);
  throw problem?.code ? new ApiError(problem) : new Unreachable();
}

/** One attempt, with the body read too: an answer that is cut off counts as none. */
async function sendAndRead(request: Request): Promise<Response> {
  const response = await send(request, AbortSignal.timeout(TIMEOUT_MS));
  const text = await response.text().catch(() => {
    throw new Unreachable();
  });
  return new Response(text || null, response);
}

/** Maintenance is `unavailable` too, but asks for a longer wait than anyone would sit through. */
const maySoonPass = (error: unknown) =>
  error instanceof Unreachable ||
  (hasCode(error, "unavailable") && (error.problem.retry_after ?? 0) < 60);

/**
 * Send, retrying while the outcome is unknown if a repeat is harmless. Writes to games, rooms and
 * tournaments keep one idempotency key over all their attempts, so they apply once.
 */
export async function sendWithRetries(request: Request): Promise<Response> {
  const reads = request.method === "GET";
  const keyed = !reads && /^\/(games|rooms|tournaments)\b/.test(pathOf(request));
  if (keyed) request.headers.set("Idempotency-Key", randomToken());
  const repeatable =
    reads ||
    keyed ||
    pathOf(request).startsWith("/drills/") ||
    /^\/(auth\/(register|login|password|recovery_code)$|me\/(following|blocks|privacy))/.test(
      pathOf(request),
    );
  const delays = repeatable ? [...RETRY_DELAYS_MS] : [];
  for (;;) {
    try {
      return await sendAndRead(request);
    } catch (error) {
      const delay = delays.shift();
      if (!delay || !maySoonPass(error)) throw error;
      await sleep(delay);
    }
  }
}

export const clientWith = (fetch: Fetch) => createClient<Paths>({ baseUrl: ROOT, fetch });

/** The API without the visitor's token. */
export const publicApi = clientWith(sendWithRetries);

/** An answer's body. It is always there, since these clients throw on every failure. */
export async function dataOf<Data>(answer: Promise<{ data?: Data }>): Promise<Data> {
  return (await answer).data as Data;
}

/**
 * The query of a page's `next` address. The address itself is never fetched: behind a proxy it
 * may name another scheme or host, and the token goes only to this origin.
 */
export const queryOf = (next: string) => Object.fromEntries(new URL(next).searchParams);
