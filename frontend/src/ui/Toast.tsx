import { signal } from "@preact/signals";
import { describeError } from "../api/errors";

const SHOWN_MS = 5000;

const message = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Show and announce a short message that goes away by itself. */
export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

export function complain(error: unknown): void {
  toast(describeError(error));
}

export function Toast() {
  return (
    <div class="toast" role="status">
      {message.value && <p>{message.value}</p>}
    </div>
  );
}
