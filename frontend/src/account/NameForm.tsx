import { rename, user } from "../api/client";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { Field, submitted } from "../ui/Form";
import { ErrorNote } from "../ui/Status";
import { toast } from "../ui/Toast";

export function NameField() {
  const name = user.value?.name ?? "";
  return (
    <Field
      key={name}
      label={t("account.name")}
      name="name"
      defaultValue={name}
      autocomplete="nickname"
      required
    />
  );
}

export function NameForm() {
  const { run, busy, error } = useAction();
  const save = submitted((field) =>
    run(() => rename(field("name")).then(() => toast(t("account.saved")))),
  );
  return (
    <form class="stack" onSubmit={save}>
      <div class="inline-form">
        <NameField />
        <button type="submit" class="button" disabled={busy}>
          {t("common.save")}
        </button>
      </div>
      <ErrorNote error={error} />
    </form>
  );
}
