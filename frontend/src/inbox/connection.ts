// One inbox stream serves all of a browser's tabs, since HTTP/1.1 gives them only six connections
// between them. The tab used last holds it, and passes each frame on.
import { computed, effect, signal, untracked } from "@preact/signals";
import { credentials, streamingApi, user } from "../api/client";
import { hasCode } from "../api/errors";
import { readStream, retryDelay } from "../api/stream";
import type { Inbox } from "../api/types";
import { looking } from "../lib/attention";
import { openChannel } from "../lib/channel";
import { randomToken } from "../lib/random";
import { titleCount } from "../lib/router";
import { sleep } from "../lib/sleep";
import { stored } from "../lib/storage";
import { type Delivery, delivered, waitingElsewhere } from "./inbox";

const BANNED_RETRY_MS = 60_000;

const tab = randomToken();
// Web Locks would need HTTPS. Here the last write wins, and every tab comes to see it.
const holder = stored<string | null>("inboxTab", null);
const isHolder = computed(() => holder.value === tab);
const isGone = signal(false);
const token = computed(() => credentials.value?.token);
const timesOnline = signal(0);

/** Keep a stream open until `stopped` aborts. */
async function follow(background: boolean, stopped: AbortSignal, deliver: (inbox: Inbox) => void) {
  let failures = 0;
  while (!stopped.aborted) {
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    stopped.addEventListener("abort", abort);
    const answer = streamingApi.GET("/me/stream", {
      params: { query: background ? { background } : {} },
      parseAs: "stream",
      signal: attempt.signal,
    });
    const error = await readStream(answer, attempt, (inbox: Inbox) => {
      failures = 0;
      deliver(inbox);
    }).catch((failure: unknown) => failure);
    stopped.removeEventListener("abort", abort);
    await sleep(hasCode(error, "banned") ? BANNED_RETRY_MS : retryDelay(failures++), stopped);
  }
}

function claim(): void {
  holder.value = tab;
}

function shareBetweenTabs(): void {
  effect(() => {
    if (token.value && looking.value && !isGone.value) claim();
  });
  effect(() => {
    if (token.value && !holder.value && !isGone.value) claim();
  });
  addEventListener("focus", () => token.value && claim());
  addEventListener("pageshow", () => {
    isGone.value = false;
  });
  addEventListener("pagehide", () => {
    isGone.value = true;
    if (isHolder.value) holder.value = null;
  });
}

export function startInbox(): void {
  const channel = openChannel("inbox");
  channel?.addEventListener("message", ({ data }: MessageEvent<Delivery>) => {
    if (!isHolder.value) delivered.value = data;
  });
  addEventListener("online", () => timesOnline.value++);
  shareBetweenTabs();
  // Any change here opens the stream afresh, which also replaces one that died in a device's sleep.
  effect(() => {
    const [, background] = [timesOnline.value, !looking.value];
    const id = token.value && user.peek()?.id;
    if (!isHolder.value || !id) return;
    const stop = new AbortController();
    untracked(() =>
      follow(background, stop.signal, (inbox) => {
        delivered.value = { user: id, inbox };
        channel?.postMessage(delivered.value);
      }),
    );
    return () => stop.abort();
  });
  effect(() => {
    titleCount.value = waitingElsewhere.value.length;
  });
}
