import type { ComponentChildren } from "preact";
import { api, ban, credentials, rememberUser, user } from "../api/client";
import { hasCode } from "../api/errors";
import { dataOf, publicApi } from "../api/http";
import type { User } from "../api/types";
import { OwnBots } from "../bots/OwnBots";
import { witnessed } from "../fairness/witness";
import { localNames } from "../game/seats";
import { t } from "../i18n";
import { useAction, useLoad } from "../lib/async";
import { randomToken } from "../lib/random";
import { query, useTitle } from "../lib/router";
import { forgetSetups } from "../setup/model";
import { ConfirmButton } from "../ui/Confirm";
import { Field, submitted } from "../ui/Form";
import { GuardedButton } from "../ui/GuardedButton";
import { ErrorNote } from "../ui/Status";
import { toast } from "../ui/Toast";
import { goBackAfterLogIn } from "./LogInLink";
import { NameForm } from "./NameForm";

type Fields = (name: string) => string;

interface FormProps {
  title: string;
  note: string;
  done: string;
  action: (field: Fields) => Promise<unknown>;
  children: ComponentChildren;
}

function AccountForm({ title, note, done, action, children }: FormProps) {
  const { run, busy, error } = useAction();
  const submit = submitted((field, form) =>
    run(async () => {
      await action(field);
      form.reset();
      toast(done);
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
    </form>
  );
}

const registrationKeys = new Map<string, string>();

/** With the same key, a registration whose answer was lost is not told that the name is taken. */
function keyFor(username: string): string {
  const key = registrationKeys.get(username) ?? randomToken();
  registrationKeys.set(username, key);
  return key;
}

/** Registering with a guest's token upgrades that guest. */
async function signIn(how: "register" | "login", field: Fields): Promise<void> {
  const body = { username: field("username"), password: field("password") };
  const token = how === "register" && credentials.value?.token;
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(how === "register" && { "Idempotency-Key": keyFor(body.username) }),
  };
  credentials.value = await dataOf(publicApi.POST(`/auth/${how}`, { body, headers }));
  ban.value = null;
  goBackAfterLogIn();
}

function forgetAccount(): void {
  credentials.value = null;
  ban.value = null;
}

async function logOut(): Promise<void> {
  await api.POST("/auth/logout").catch((error) => {
    if (!hasCode(error, "not_authenticated", "banned")) throw error;
  });
  forgetAccount();
}

async function erase(): Promise<void> {
  await api.DELETE("/me");
  forgetAccount();
  witnessed.clear();
  localNames.clear();
  forgetSetups();
  toast(t("account.erased"));
}

function GuestForms() {
  const username = (
    <Field
      label={t("account.username")}
      name="username"
      autocomplete="username"
      autocapitalize="none"
      required
    />
  );
  const forms = [
    <AccountForm
      key="register"
      title={t("account.register")}
      note={t("account.registerNote")}
      done={t("account.registered")}
      action={(field) => signIn("register", field)}
    >
      {username}
      <Field
        label={t("account.password")}
        name="password"
        type="password"
        autocomplete="new-password"
        placeholder={t("account.passwordNote")}
        required
      />
    </AccountForm>,
    <AccountForm
      key="login"
      title={t("account.logIn")}
      note={t("account.logInNote")}
      done={t("account.loggedIn")}
      action={(field) => signIn("login", field)}
    >
      {username}
      <Field
        label={t("account.password")}
        name="password"
        type="password"
        autocomplete="current-password"
        required
      />
    </AccountForm>,
  ];
  // Whoever followed a Log in link finds that form first.
  return <div class="columns">{query.value.has("next") ? forms.toReversed() : forms}</div>;
}

function PasswordForm({ member }: { member: User }) {
  const change = (field: Fields) =>
    api.POST("/auth/password", {
      body: { old_password: field("old"), new_password: field("new") },
    });
  return (
    <AccountForm
      title={t("account.changePassword")}
      note={t("account.changeNote")}
      done={t("account.changed")}
      action={change}
    >
      {/* Tells password managers which login to update. */}
      <input hidden readOnly autocomplete="username" defaultValue={member.username ?? ""} />
      <Field
        label={t("account.oldPassword")}
        name="old"
        type="password"
        autocomplete="current-password"
        required
      />
      <Field
        label={t("account.newPassword")}
        name="new"
        type="password"
        autocomplete="new-password"
        placeholder={t("account.passwordNote")}
        required
      />
    </AccountForm>
  );
}

export function AccountPage() {
  const me = user.value;
  const member = me && !me.guest ? me : null;
  const leaving = useAction();
  useTitle(t("common.account"));
  // The name may have been changed on another device, or by a moderator.
  useLoad(async () => me && rememberUser(await dataOf(api.GET("/me"))), []);
  return (
    <div class="page narrow">
      <h1>{t("common.account")}</h1>
      <section class="card stack">
        <div class="spread">
          <p>
            {member
              ? t("account.asMember", { username: member.username ?? member.name })
              : t("account.asGuest")}
          </p>
          {member && (
            <GuardedButton class="button" onPress={() => leaving.run(logOut)}>
              {t("account.logOut")}
            </GuardedButton>
          )}
        </div>
        <ErrorNote error={leaving.error} />
        <NameForm />
        <p class="note">{t("account.nameNote")}</p>
      </section>
      {member ? <PasswordForm member={member} /> : <GuestForms />}
      {member && <OwnBots key={member.id} />}
      {me && (
        <section class="card spread">
          <p class="note">
            {t("account.eraseNote")} <a href="/privacy">{t("common.privacy")}</a>
          </p>
          <ConfirmButton
            label={t("account.erase")}
            warning={t("account.eraseWarning")}
            action={erase}
          />
        </section>
      )}
    </div>
  );
}
