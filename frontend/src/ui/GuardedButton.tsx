import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { momentMs, showIgnored, watchPlace } from "../lib/guard";

interface Props {
  class: string;
  /** Without this, the button submits its form. */
  onPress?: () => void;
  /** Ignores presses like `disabled`, but keeps the focus. */
  busy?: boolean;
  disabled?: boolean;
  /** What a press would mean. When this changes, the button counts as having just appeared. */
  meaning?: unknown;
  /** It is made to be tapped again and again, so a run of taps may carry over to it. */
  repeatable?: boolean;
  /** The key that presses it through `pressByKey`. */
  shortcut?: "Enter" | "C" | "E";
  children: ComponentChildren;
}

/** A button that moves, starts, leaves or shows dice, and so is guarded: see lib/guard.ts. */
export function GuardedButton(props: Props) {
  const { class: look, onPress, busy, disabled, meaning, repeatable, shortcut, children } = props;
  const ref = useRef<HTMLButtonElement>(null);
  const pressedAt = useRef(Number.NEGATIVE_INFINITY);
  const [settling, setSettling] = useState(true);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wait(): void {
      setSettling(true);
      clearTimeout(timer);
      timer = setTimeout(() => setSettling(false), momentMs());
    }
    wait();
    const stop = watchPlace(ref.current as Element, wait);
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [meaning]);

  function press(event: MouseEvent): void {
    // Enter in a form's field clicks its button too, and that is no accident.
    const typed = !onPress && !event.detail && document.activeElement !== ref.current;
    const doubled = performance.now() - pressedAt.current < momentMs() / 2;
    if (busy || doubled || (settling && !typed)) {
      event.preventDefault();
      if (settling) showIgnored(ref.current as Element);
    } else {
      pressedAt.current = performance.now();
      onPress?.();
    }
  }
  return (
    <button
      ref={ref}
      type={onPress ? "button" : "submit"}
      class={`guarded ${look}`}
      disabled={disabled}
      aria-disabled={settling || busy || disabled}
      data-repeatable={repeatable || undefined}
      data-shortcut={shortcut}
      onClick={press}
    >
      {children}
    </button>
  );
}

/** Press the guarded button that has this shortcut, and say whether it was ready. */
export function pressByKey(shortcut: NonNullable<Props["shortcut"]>): boolean {
  const button = document.querySelector<HTMLElement>(`[data-shortcut="${shortcut}"]:enabled`);
  const ready = button?.ariaDisabled === "false";
  button?.click();
  return ready;
}
