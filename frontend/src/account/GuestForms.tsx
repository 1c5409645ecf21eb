import { useState } from "preact/hooks";
import { ban, user } from "../api/client";
import { t } from "../i18n";
import { navigate, path, query } from "../lib/router";
import { Field, Switch } from "../ui/Form";
import { toast } from "../ui/Toast";
import { AccountForm, type Fields, PasswordField } from "./AccountForm";
import { goBackAfterLogIn } from "./LogInLink";
import { type Login, logIn, makeCode, recover, register } from "./session";

const loginIn = (field: Fields): Login => ({
  username: field("username"),
  password: field("password"),
});

/** This page's address, with or without the form for a forgotten password. */
function address({ forgot }: { forgot: boolean }): string {
  const wanted = new URLSearchParams(query.value);
  if (forgot) wanted.set("forgot", "password");
  else wanted.delete("forgot");
  return wanted.size ? `/account?${wanted}` : "/account";
}

/** The way back to a game waits until the code is saved: see `NewCode`. */
async function showCode(password: string, done: string): Promise<void> {
  toast(done);
  await makeCode(password).catch(() => toast(t("account.code.failed")));
}

function UsernameField() {
  return (
    <Field
      label={t("account.username")}
      name="username"
      autocomplete="username"
      autocapitalize="none"
      required
    />
  );
}

/** The offer to bring this guest's games along. A banned guest cannot be merged. */
function useMergeOffer() {
  const [wanted, setWanted] = useState(true);
  const possible = user.value !== null && ban.value === null;
  const offer = possible && (
    <Switch
      label={t("account.merge.label")}
      note={wanted ? t("account.merge.on") : t("account.merge.off")}
      checked={wanted}
      onChange={setWanted}
    />
  );
  return { merge: possible && wanted, offer };
}

function RegisterForm() {
  async function action(field: Fields): Promise<void> {
    await register(loginIn(field));
    await showCode(field("password"), t("account.registered"));
  }
  return (
    <AccountForm title={t("account.register")} note={t("account.registerNote")} action={action}>
      <UsernameField />
      <PasswordField isNew />
    </AccountForm>
  );
}

function LogInForm() {
  const { merge, offer } = useMergeOffer();
  async function action(field: Fields): Promise<void> {
    await logIn(loginIn(field), merge);
    toast(t("account.loggedIn"));
    goBackAfterLogIn();
  }
  const forgot = (
    <a class="button quiet" href={address({ forgot: true })}>
      {t("account.recover.forgot")}
    </a>
  );
  return (
    <AccountForm
      title={t("account.logIn")}
      note={t("account.logInNote")}
      action={action}
      footer={forgot}
    >
      <UsernameField />
      <PasswordField />
      {offer}
    </AccountForm>
  );
}

export function RecoverForm() {
  const { merge, offer } = useMergeOffer();
  async function action(field: Fields): Promise<void> {
    await recover(loginIn(field), field("code"), merge);
    if (path.value === "/account") navigate(address({ forgot: false }), { replace: true });
    await showCode(field("password"), t("account.recover.done"));
  }
  const cancel = (
    <a class="button quiet" href={address({ forgot: false })}>
      {t("common.cancel")}
    </a>
  );
  return (
    <AccountForm
      title={t("account.recover.title")}
      note={t("account.recover.note")}
      action={action}
      footer={cancel}
    >
      <UsernameField />
      <Field
        label={t("account.code.title")}
        name="code"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        placeholder="XXXX-XXXX-XXXX-XXXX"
        required
      />
      <PasswordField label={t("account.newPassword")} isNew />
      {offer}
    </AccountForm>
  );
}

export function GuestForms() {
  const forms = [<RegisterForm key="register" />, <LogInForm key="login" />];
  // Whoever followed a Log in link finds that form first.
  return <div class="columns">{query.value.has("next") ? forms.toReversed() : forms}</div>;
}
