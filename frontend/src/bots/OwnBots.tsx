import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Credentials } from "../api/types";
import { isolate } from "../game/seats";
import { t } from "../i18n";
import { useAction, useLoad } from "../lib/async";
import { copy } from "../lib/clipboard";
import { randomToken } from "../lib/random";
import { ConfirmButton } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Field, submitted } from "../ui/Form";
import { ErrorNote, Pending } from "../ui/Status";
import { type Bot, BotRow } from "./BotRow";

/** A token is shown only until the page is left: the server keeps no copy. */
function NewToken({ issued: { token, user } }: { issued: Credentials }) {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => ref.current?.focus(), [token]);
  const command = `LIARSDICE_TOKEN=${token} liarsdice bot mine.py:play --server ${location.origin}`;
  const title = t("bots.tokenOf", { name: isolate(user.name) });
  return (
    <section ref={ref} class="stack new-token" tabIndex={-1} aria-label={title}>
      <h3>{title}</h3>
      <p class="note">{t("bots.tokenNote")}</p>
      <code>{command}</code>
      <div class="row">
        <button type="button" class="button" onClick={() => copy(command)}>
          {t("bots.copyCommand")}
        </button>
        <button type="button" class="button" onClick={() => copy(token)}>
          {t("bots.copyToken")}
        </button>
      </div>
    </section>
  );
}

interface NameFormProps {
  action: string;
  name?: string;
  save: (name: string) => Promise<void>;
}

function BotNameForm({ action, name = "", save }: NameFormProps) {
  const { run, busy, error } = useAction();
  const submit = submitted((field, form) =>
    run(() => save(field("name")).then(() => form.reset())),
  );
  return (
    <form class="stack" aria-label={action} onSubmit={submit}>
      <div class="inline-form">
        <Field label={t("bots.name")} name="name" defaultValue={name} autocomplete="off" required />
        <button type="submit" class="button" disabled={busy}>
          {action}
        </button>
      </div>
      <ErrorNote error={error} />
    </form>
  );
}

interface ControlsProps {
  bot: Bot;
  onIssued: (issued: Credentials) => void;
  onChanged: () => void;
}

function Controls({ bot, onIssued, onChanged }: ControlsProps) {
  const [renaming, setRenaming] = useState(false);
  const params = { path: { id: bot.id } };
  const name = isolate(bot.name);
  async function rename(name: string): Promise<void> {
    await api.PATCH("/me/bots/{id}", { params, body: { name } });
    setRenaming(false);
    onChanged();
  }
  return (
    <div class="row">
      <button type="button" class="button quiet" onClick={() => setRenaming(true)}>
        {t("bots.rename")}
      </button>
      <ConfirmButton
        class="quiet"
        label={t("bots.newToken")}
        warning={t("bots.newTokenWarning", { name })}
        action={() => dataOf(api.POST("/me/bots/{id}/token", { params })).then(onIssued)}
      />
      <ConfirmButton
        class="quiet"
        label={t("bots.delete")}
        warning={t("bots.deleteWarning", { name })}
        action={() => api.DELETE("/me/bots/{id}", { params }).finally(onChanged)}
      />
      {renaming && (
        <Dialog title={t("bots.rename")} onClose={() => setRenaming(false)}>
          <BotNameForm action={t("common.save")} name={bot.name} save={rename} />
        </Dialog>
      )}
    </div>
  );
}

/** For a registered player's account page. */
export function OwnBots() {
  const { data, ...loading } = useLoad(() => dataOf(api.GET("/me/bots")), []);
  const [issued, setIssued] = useState<Credentials | null>(null);
  const attempt = useRef({ name: "", key: "" });
  // Whoever has just started a bot comes back from the terminal to see it online.
  useEffect(() => {
    addEventListener("focus", loading.reload);
    return () => removeEventListener("focus", loading.reload);
  }, [loading.reload]);

  function show(fresh: Credentials): void {
    setIssued(fresh);
    loading.reload();
  }
  async function make(name: string): Promise<void> {
    // With the same key, a second try after a lost answer makes no second bot.
    if (attempt.current.name !== name) attempt.current = { name, key: randomToken() };
    const headers = { "Idempotency-Key": attempt.current.key };
    show(await dataOf(api.POST("/me/bots", { body: { name }, headers })));
    attempt.current = { name: "", key: "" };
  }
  const isDeleted = data && !data.results.some(({ id }) => id === issued?.user.id);
  return (
    <section class="card stack" aria-label={t("bots.yours")}>
      <h2>{t("bots.yours")}</h2>
      <p class="note">{t("bots.about")}</p>
      {!data && <Pending {...loading} />}
      {!!data?.results.length && (
        <ul class="bots">
          {data.results.map((bot) => (
            <BotRow key={bot.id} bot={bot}>
              <Controls bot={bot} onIssued={show} onChanged={loading.reload} />
            </BotRow>
          ))}
        </ul>
      )}
      <BotNameForm action={t("bots.make")} save={make} />
      {issued && !isDeleted && <NewToken issued={issued} />}
    </section>
  );
}
