import { useState } from "preact/hooks";
import { api, credentials, rememberUser, user } from "../api/client";
import { dataOf } from "../api/http";
import { OwnBots } from "../bots/OwnBots";
import { t } from "../i18n";
import { PushSetting } from "../inbox/PushOffer";
import { useAction, useLoad } from "../lib/async";
import { query, useTitle } from "../lib/router";
import { GuardedButton } from "../ui/GuardedButton";
import { ErrorNote } from "../ui/Status";
import { toast } from "../ui/Toast";
import { AccountForm, type Fields, HiddenUsername, PasswordField } from "./AccountForm";
import "./account.css";
import { Devices } from "./Devices";
import { GuestForms, RecoverForm } from "./GuestForms";
import { NameForm } from "./NameForm";
import { NewCode, RecoveryCode } from "./RecoveryCode";
import { logOut, newCode } from "./session";
import { YourData } from "./YourData";

function Identity({ username }: { username: string | null }) {
  const leaving = useAction();
  return (
    <section class="card stack">
      <div class="spread">
        <p>{username ? t("account.asMember", { username }) : t("account.asGuest")}</p>
        {username && (
          <GuardedButton class="button" onPress={() => leaving.run(logOut)}>
            {t("account.logOut")}
          </GuardedButton>
        )}
      </div>
      <ErrorNote error={leaving.error} />
      <NameForm />
      <p class="note">{t("account.nameNote")}</p>
    </section>
  );
}

function Security() {
  // A new password ends the other devices, so their list starts afresh.
  const [changes, setChanges] = useState(0);
  async function change(field: Fields): Promise<void> {
    const body = { old_password: field("old"), new_password: field("new") };
    await api.POST("/auth/password", { body });
    setChanges(changes + 1);
    toast(t("account.changed"));
  }
  return (
    <>
      <RecoveryCode />
      <Devices key={changes} />
      <AccountForm
        title={t("account.changePassword")}
        note={t("account.changeNote")}
        action={change}
      >
        <HiddenUsername />
        <PasswordField label={t("account.oldPassword")} name="old" />
        <PasswordField label={t("account.newPassword")} name="new" isNew />
      </AccountForm>
    </>
  );
}

export function AccountPage() {
  const me = user.value;
  const username = me?.username ?? null;
  const code = newCode.value?.user === me?.id && newCode.value?.code;
  useTitle(t("common.account"));
  // The name may have been changed on another device, or by a moderator.
  useLoad(async () => me && rememberUser(await dataOf(api.GET("/me"))), []);
  return (
    <div class="page narrow">
      <h1>{t("common.account")}</h1>
      {!username && query.value.has("forgot") ? (
        <RecoverForm />
      ) : (
        <>
          {username && code && <NewCode code={code} username={username} />}
          <Identity username={username} />
          {username ? <Security key={credentials.value?.token} /> : <GuestForms />}
          {me && <PushSetting />}
          {username && <OwnBots key={username} />}
          {me && <YourData me={me} />}
        </>
      )}
    </div>
  );
}
