// What a history entry remembers beside its address, so that Back returns to the same place.
import { useState } from "preact/hooks";

// Safari throws when an entry changes more than 100 times in a few seconds.
const SAVE_DELAY_MS = 250;

let saving: ReturnType<typeof setTimeout> | undefined;
let restoring: AbortController | undefined;

export const recall = <T>(name: string): T | undefined => history.state?.[name];

export function remember(name: string, value: unknown): void {
  history.replaceState({ ...history.state, [name]: value }, "");
}

/** `useState`, for a value that the current history entry keeps. */
export function useRemembered<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => {
    const kept = recall<T>(name);
    return kept === undefined ? initial : kept;
  });
  function change(changed: T): void {
    setValue(changed);
    remember(name, changed);
  }
  return [value, change];
}

/** Call before going to another entry. */
export function leavePlace(): void {
  clearTimeout(saving);
  restoring?.abort();
  remember("scroll", scrollY);
}

/** The page is still loading, so scroll as it grows: until it is there, or the reader takes over. */
export function restorePlace(): void {
  clearTimeout(saving);
  restoring?.abort();
  const top = recall<number>("scroll");
  if (top === undefined) return;
  restoring = new AbortController();
  const { signal } = restoring;
  const growth = new ResizeObserver(() => {
    scrollTo(0, top);
    if (Math.abs(scrollY - top) < 1) restoring?.abort();
  });
  growth.observe(document.body);
  signal.addEventListener("abort", () => growth.disconnect());
  for (const input of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(input, () => restoring?.abort(), { signal, passive: true });
  }
}

export function startPlaces(): void {
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    clearTimeout(saving);
    if (restoring?.signal.aborted === false) return;
    saving = setTimeout(() => remember("scroll", scrollY), SAVE_DELAY_MS);
  });
  restorePlace();
}
