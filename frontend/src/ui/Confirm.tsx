import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { Dialog } from "./Dialog";
import { ErrorNote } from "./Status";

interface Props {
  label: string;
  warning: string;
  action: () => Promise<unknown>;
  class?: string;
  /** What the button shows, if not the label. */
  children?: ComponentChildren;
}

/** A button for something that cannot be undone, which says so and asks first. */
export function ConfirmButton({ label, warning, action, class: look = "", children }: Props) {
  const [asking, setAsking] = useState(false);
  const { run, busy, error } = useAction();
  const close = () => setAsking(false);
  return (
    <>
      <button
        type="button"
        class={`button ${look}`}
        aria-label={label}
        onClick={() => setAsking(true)}
      >
        {children ?? label}
      </button>
      {asking && (
        <Dialog title={label} onClose={close}>
          <div class="stack">
            <p>{warning}</p>
            <ErrorNote error={error} />
            <div class="row">
              <button
                type="button"
                class="button danger"
                disabled={busy}
                onClick={() => run(() => action().then(close))}
              >
                {label}
              </button>
              <button type="button" class="button" onClick={close}>
                {t("common.cancel")}
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
