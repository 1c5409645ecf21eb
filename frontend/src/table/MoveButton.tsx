import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const DOUBLE_TAP_MS = 450;

/** True just after a tap, when a second one would hit whichever button has taken that place. */
const settling = signal(false);

interface Props {
  class: string;
  busy: boolean;
  disabled?: boolean;
  onPress: () => void;
  children: ComponentChildren;
}

/** A button that moves the game on. It keeps the focus while busy, and ignores a double tap. */
export function MoveButton({ class: look, busy, disabled, onPress, children }: Props) {
  const blocked = busy || settling.value;
  function press(event: MouseEvent): void {
    const byPointer = event.detail > 0;
    if (byPointer ? blocked : busy) return;
    if (byPointer) {
      settling.value = true;
      setTimeout(() => {
        settling.value = false;
      }, DOUBLE_TAP_MS);
    }
    onPress();
  }
  return (
    <button
      type="button"
      class={`button ${look}`}
      disabled={disabled}
      aria-disabled={blocked || disabled}
      onClick={press}
    >
      {children}
    </button>
  );
}
