import { type Signal, signal } from "@preact/signals";

const PREFIX = "liarsdice.";

function read<T>(key: string, fallback: T): T {
  try {
    const value = JSON.parse(localStorage.getItem(key) ?? "null");
    const fits = value !== null && (fallback === null || typeof value === typeof fallback);
    return fits ? value : fallback;
  } catch {
    return fallback;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full; the signal still holds the value for this visit.
  }
}

/** A signal that the device remembers, and that other tabs follow, where storage allows. */
export function stored<T>(name: string, fallback: T): Signal<T> {
  const key = PREFIX + name;
  const state = signal(read(key, fallback));
  let saved = state.value;
  state.subscribe((value) => {
    if (value !== saved) write(key, value);
    saved = value;
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    saved = read(key, fallback);
    state.value = saved;
  });
  return state;
}

/** Values by game id that the device remembers for its latest `limit` games. */
export function storedByGame<T>(name: string, limit: number) {
  const entries = stored<Record<string, T>>(name, {});
  return {
    get: (id: string): T | undefined => entries.value[id],
    set(id: string, value: T): void {
      const others = Object.entries(entries.peek()).filter(([other]) => other !== id);
      entries.value = Object.fromEntries([...others, [id, value]].slice(-limit));
    },
    clear(): void {
      entries.value = {};
    },
  };
}
