import { signal } from "@preact/signals";
import { clientWith, dataOf, send } from "../api/http";
import type { Schemas } from "../api/types";

const EVERY_MS = 60_000;

export const status = signal<Schemas["SiteStatus"] | null>(null);

// One attempt each time, since the next is soon due.
const api = clientWith(send);
let askedAt = -Infinity;

async function refresh(): Promise<void> {
  if (document.hidden || performance.now() - askedAt < EVERY_MS / 2) return;
  askedAt = performance.now();
  status.value = await dataOf(api.GET("/status")).catch(() => status.peek());
}

/** Keep `status` fresh while the page can be seen. Returns how to stop. */
export function watchStatus(): () => void {
  refresh();
  const timer = setInterval(refresh, EVERY_MS);
  document.addEventListener("visibilitychange", refresh);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", refresh);
  };
}
