import { api, credentials, streamingApi } from "../api/client";
import { hasCode } from "../api/errors";
import { dataOf } from "../api/http";
import { readStream, retryDelay } from "../api/stream";
import type { Frame } from "../api/types";
import { looking } from "../lib/attention";
import { sleep } from "../lib/sleep";
import { claimStreamSlot } from "./streamSlots";

const POLL_MS = 2000;

export type Connection = "connecting" | "live" | "reconnecting" | "offline";

interface Listener {
  onFrame: (frame: Frame) => void;
  onConnection: (state: Connection) => void;
}

/** Deliver a game's events after a version, each once, until the returned function is called. */
export function follow(id: string, after: number, listener: Listener): () => void {
  const stopped = new AbortController();
  let attempt = new AbortController();
  let cursor = after;
  let failures = 0;
  let interrupted = false;
  let token = credentials.peek()?.token;
  let viewIsStale = false;

  function interrupt(): void {
    interrupted = true;
    attempt.abort();
  }
  const slot = claimStreamSlot(interrupt);

  function deliver(frame: Frame): void {
    if (stopped.signal.aborted) return;
    cursor = frame.events.at(-1)?.version ?? cursor;
    failures = 0;
    listener.onFrame(frame);
    listener.onConnection("live");
  }

  async function poll(): Promise<void> {
    const path = { id };
    const { results: events, outcomes } = await dataOf(
      api.GET("/games/{id}/events", { params: { path, query: { after: cursor } } }),
    );
    if (events.length || viewIsStale) {
      viewIsStale = false;
      deliver({
        events,
        outcomes,
        game: await dataOf(api.GET("/games/{id}", { params: { path } })),
      });
    } else {
      listener.onConnection("live");
    }
    await sleep(POLL_MS, attempt.signal);
  }

  async function connect(): Promise<void> {
    if (!slot.held()) return poll();
    try {
      const params = { path: { id }, query: { after: cursor, background: !looking.peek() } };
      const options = { params, parseAs: "stream", signal: attempt.signal } as const;
      await readStream(streamingApi.GET("/games/{id}/stream", options), attempt, deliver);
    } catch (error) {
      if (hasCode(error, "throttled")) return poll();
      throw error;
    }
    throw new Error("The server closed the stream.");
  }

  async function run(): Promise<void> {
    while (!stopped.signal.aborted) {
      attempt = new AbortController();
      interrupted = false;
      try {
        await connect();
      } catch {
        if (interrupted) continue;
        listener.onConnection(navigator.onLine ? "reconnecting" : "offline");
        attempt = new AbortController();
        await sleep(retryDelay(failures++), attempt.signal);
      }
    }
  }

  // A device that slept holds a connection that looks alive, so coming back always reconnects.
  function wake(): void {
    if (document.hidden) return;
    listener.onConnection("connecting");
    slot.renew();
    interrupt();
  }
  const { signal } = stopped;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", interrupt, { signal });
  addEventListener("offline", interrupt, { signal });
  addEventListener("focus", slot.renew, { signal });
  addEventListener("pagehide", slot.release, { signal });
  // A view is made for one login, and another tab can change that.
  const stopWatchingLogin = credentials.subscribe((login) => {
    if (!login || login.token === token) return;
    token = login.token;
    viewIsStale = true;
    interrupt();
  });
  const stopWatchingAttention = looking.subscribe(interrupt);
  run();

  return () => {
    stopWatchingAttention();
    stopWatchingLogin();
    stopped.abort();
    interrupt();
    slot.release();
    slot.close();
  };
}
