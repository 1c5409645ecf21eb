import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * A button that opens a menu, which must be the element after it. Esc closes the menu, and so
 * does a click or the focus going anywhere else.
 */
export function useMenu() {
  const [open, setOpen] = useState(false);
  const ref = useRef<HTMLButtonElement>(null);
  function close(): void {
    setOpen(false);
    ref.current?.focus();
  }
  useLayoutEffect(() => {
    if (!open) return;
    const parts = [ref.current, ref.current?.nextElementSibling];
    function closeIfOutside({ target }: Event): void {
      if (target instanceof Node && !parts.some((part) => part?.contains(target))) setOpen(false);
    }
    function closeOnEscape(event: KeyboardEvent): void {
      if (event.key !== "Escape") return;
      // Or the table would take the same key, and clear the draft.
      event.preventDefault();
      close();
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("click", closeIfOutside, options);
    addEventListener("focusin", closeIfOutside, options);
    addEventListener("keydown", closeOnEscape, options);
    return () => listening.abort();
  }, [open]);
  const button = { ref, "data-menu": "", "aria-expanded": open, onClick: () => setOpen(!open) };
  return { open, close, button };
}
