import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { Dialog } from "./Dialog";
import { GuardedButton } from "./GuardedButton";
import { ErrorNote } from "./Status";
import { complain } from "./Toast";

interface Props {
  label: string;
  /** Why the action cannot be undone. Null when, this time, it can: then nothing is asked. */
  warning: string | null;
  action: () => Promise<unknown>;
  /** What the button that says no shows, where "Cancel" would mislead. */
  refusal?: string;
  class?: string;
  disabled?: boolean;
  /** What the button shows, if not the label. */
  children?: ComponentChildren;
}

/** A button for something that cannot be undone, which says so and asks first. */
export function ConfirmButton({
  label,
  warning,
  action,
  refusal = t("common.cancel"),
  class: look = "",
  disabled,
  children,
}: Props) {
  const [asking, setAsking] = useState(false);
  const { run, busy, error } = useAction();
  const close = () => setAsking(false);
  if (warning === null && !asking) {
    return (
      <GuardedButton
        class={`button ${look}`}
        busy={busy}
        disabled={disabled}
        onPress={() => run(() => action().catch(complain))}
      >
        {children ?? label}
      </GuardedButton>
    );
  }
  return (
    <>
      <button
        type="button"
        class={`button ${look}`}
        aria-label={label}
        disabled={disabled}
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
              <GuardedButton
                class="button danger"
                busy={busy}
                onPress={() => run(() => action().then(close))}
              >
                {label}
              </GuardedButton>
              <button type="button" class="button" onClick={close}>
                {refusal}
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
