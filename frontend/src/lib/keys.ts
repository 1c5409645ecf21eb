import { useLayoutEffect, useRef } from "preact/hooks";
import { stored } from "./storage";

/** One-letter shortcuts get in the way of speech input, so they can be turned off. */
export const shortcutsOn = stored("shortcuts", true);

/** Whatever lies over the page and takes its input. */
export const OVERLAYS = 'dialog[open], [data-menu][aria-expanded="true"]';

function isShortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return false;
  if (event.defaultPrevented || document.querySelector(OVERLAYS)) return false;
  if (event.repeat && !event.key.startsWith("Arrow")) return false;
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.closest("input, textarea, select")) return false;
  const activates = event.key === "Enter" || event.key === " ";
  return !(activates && target.closest("button, a, summary"));
}

/**
 * Page-wide shortcuts that leave browser shortcuts and a focused control's own keys alone.
 * `handle` gets the key in lower case and returns whether it used it.
 */
export function useKeys(handle: (key: string) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (shortcutsOn.value && isShortcut(event) && latest.current(event.key.toLowerCase())) {
        event.preventDefault();
      }
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
