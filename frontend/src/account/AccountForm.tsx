import type { ComponentChildren } from "preact";
import { user } from "../api/client";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { Field, submitted } from "../ui/Form";
import { ErrorNote } from "../ui/Status";

export type Fields = (name: string) => string;

interface Props {
  /** Its heading, and what its button says. */
  title: string;
  note: string;
  action: (field: Fields) => Promise<unknown>;
  children: ComponentChildren;
  footer?: ComponentChildren;
}

export function AccountForm({ title, note, action, children, footer }: Props) {
  const { run, busy, error } = useAction();
  const submit = submitted((field, form) =>
    run(async () => {
      await action(field);
      form.reset();
    }),
  );
  return (
    <form class="card stack" aria-label={title} onSubmit={submit}>
      <h2>{title}</h2>
      <p class="note">{note}</p>
      {children}
      <ErrorNote error={error} />
      <button type="submit" class="button primary" disabled={busy}>
        {title}
      </button>
      {footer}
    </form>
  );
}

interface PasswordProps {
  label?: string;
  name?: string;
  isNew?: boolean;
}

export function PasswordField({ label, name = "password", isNew }: PasswordProps) {
  return (
    <Field
      label={label ?? t("account.password")}
      name={name}
      type="password"
      autocomplete={isNew ? "new-password" : "current-password"}
      placeholder={isNew ? t("account.passwordNote") : undefined}
      required
    />
  );
}

/** Tells password managers which login a form is about. */
export function HiddenUsername() {
  return (
    <input hidden readOnly autocomplete="username" defaultValue={user.value?.username ?? ""} />
  );
}
