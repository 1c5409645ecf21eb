import { useState } from "preact/hooks";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { Dialog } from "../ui/Dialog";
import { submitted } from "../ui/Form";
import { GuardedButton } from "../ui/GuardedButton";
import { ErrorNote } from "../ui/Status";
import { HiddenUsername, PasswordField } from "./AccountForm";

interface Props {
  label: string;
  warning: string;
  look: "primary" | "danger";
  action: (password: string) => Promise<unknown>;
}

/** A button for something final, which says so and asks for the password first. */
export function PasswordButton({ label, ...rest }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && <PasswordDialog label={label} {...rest} onClose={() => setAsking(false)} />}
    </>
  );
}

function PasswordDialog({ label, warning, look, action, onClose }: Props & { onClose(): void }) {
  const { run, busy, error } = useAction();
  const submit = submitted((field) => run(() => action(field("password")).then(onClose)));
  return (
    <Dialog title={label} onClose={onClose}>
      <form class="stack" aria-label={label} onSubmit={submit}>
        <p>{warning}</p>
        <HiddenUsername />
        <PasswordField />
        <ErrorNote error={error} />
        <div class="row">
          <GuardedButton class={`button ${look}`} busy={busy}>
            {label}
          </GuardedButton>
          <button type="button" class="button" onClick={onClose}>
            {t("common.cancel")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
