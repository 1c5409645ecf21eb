import { useLayoutEffect, useState } from "preact/hooks";
import { ensureToken, rename, user } from "../api/client";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { stored } from "../lib/storage";
import { Field, submitted } from "../ui/Form";
import { ErrorNote } from "../ui/Status";
import { toast } from "../ui/Toast";

/** Left empty by a newcomer, it gives them the name that the server picks for a guest. */
export function NameField({ required = false }) {
  const name = user.value?.name ?? "";
  // What was typed stays, even if the page makes a guest meanwhile.
  const [typed, setTyped] = useState<string | null>(null);
  useLayoutEffect(() => setTyped(null), [user.value?.username ?? null]);
  return (
    <Field
      label={t("account.name")}
      name="name"
      value={typed ?? name}
      onFocus={(event) => hasChosenName() || event.currentTarget.select()}
      onInput={(event) => setTyped(event.currentTarget.value)}
      autocomplete="nickname"
      required={required}
    />
  );
}

/** The guest who was last asked for a name on this device. */
const asked = stored<string | null>("askedForName", null);

export const hasChosenName = () =>
  user.value && (!user.value.guest || user.value.id === asked.value);

/** Save what was typed in a `NameField`, if it is a change. */
export async function saveName(name: string): Promise<void> {
  if (name && name !== user.value?.name) await rename(name);
  else await ensureToken();
  asked.value = user.value?.id ?? null;
}

export function NameForm({ onSaved }: { onSaved?: () => void }) {
  const { run, busy, error } = useAction();
  const save = submitted((field) =>
    run(async () => {
      await saveName(field("name"));
      toast(t("account.saved"));
      onSaved?.();
    }),
  );
  return (
    <form class="stack" onSubmit={save}>
      <div class="inline-form">
        <NameField required />
        <button type="submit" class="button" disabled={busy}>
          {t("common.save")}
        </button>
      </div>
      <ErrorNote error={error} />
    </form>
  );
}
