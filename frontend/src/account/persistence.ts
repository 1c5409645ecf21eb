// A guest's token is their only way back to their games, and browsers may clear a site's storage.
import { effect } from "@preact/signals";
import { user } from "../api/client";
import { stored } from "../lib/storage";

/** Null where the browser cannot be asked, as on any page that is not served over HTTPS. */
export const isPersistent = async (): Promise<boolean | null> =>
  (await navigator.storage?.persisted?.().catch(() => null)) ?? null;

export const askToPersist = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

const askedFor = stored<string | null>("askedToPersist", null);

/** Ask once for each user of this device, since Firefox puts the question to the visitor. */
export function startPersistence(): void {
  effect(() => {
    const id = user.value?.id;
    if (!id || id === askedFor.peek()) return;
    askedFor.value = id;
    askToPersist();
  });
}
