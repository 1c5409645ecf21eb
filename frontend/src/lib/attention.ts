import { signal } from "@preact/signals";

// A page left open on a desk must not keep notifications from its owner's phone.
const IDLE_MS = 3 * 60_000;

/** Whether someone is probably looking at this tab. While they are, the server sends no push. */
export const looking = signal(false);

/** Whether this tab is on screen, even if nobody has touched it for a while. */
export const visible = signal(false);

let idle: ReturnType<typeof setTimeout> | undefined;

function notice(): void {
  visible.value = !document.hidden;
  looking.value = !document.hidden;
  clearTimeout(idle);
  idle = setTimeout(() => {
    looking.value = false;
  }, IDLE_MS);
}

for (const sign of ["visibilitychange", "focus", "pointerdown", "pointermove", "keydown"]) {
  addEventListener(sign, notice, { capture: true, passive: true });
}
notice();
