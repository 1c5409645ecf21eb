import { rename, user } from "../api/client";
import { catalogue } from "../i18n";
import { common } from "../i18n/common";
import { useAction } from "../lib/async";
import { Field, submitted } from "../ui/Form";
import { ErrorNote } from "../ui/Status";
import { toast } from "../ui/Toast";

const text = catalogue(
  { name: "Your name", saved: "Name saved" },
  { name: "あなたの名前", saved: "名前を保存しました" },
);

export function NameField() {
  const name = user.value?.name ?? "";
  return (
    <Field
      key={name}
      label={text.value.name}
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
    run(() => rename(field("name")).then(() => toast(text.value.saved))),
  );
  return (
    <form class="stack" onSubmit={save}>
      <div class="inline-form">
        <NameField />
        <button type="submit" class="button" disabled={busy}>
          {common.value.save}
        </button>
      </div>
      <ErrorNote error={error} />
    </form>
  );
}
