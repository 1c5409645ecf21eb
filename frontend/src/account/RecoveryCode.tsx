import { useEffect, useRef } from "preact/hooks";
import { api } from "../api/client";
import { saveFile } from "../api/download";
import { dataOf } from "../api/http";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { useLoad } from "../lib/async";
import { copy } from "../lib/clipboard";
import { GuardedButton } from "../ui/GuardedButton";
import { Pending } from "../ui/Status";
import { goBackAfterLogIn } from "./LogInLink";
import { PasswordButton } from "./PasswordButton";
import { makeCode, newCode } from "./session";

/** The code, for the one time that it can be shown. */
export function NewCode({ code, username }: { code: string; username: string }) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus(), [code]);
  function save(): void {
    const text = t("account.code.file", { site: location.origin, username, code });
    saveFile("liarsdice-recovery-code.txt", new Blob([text], { type: "text/plain" }));
  }
  function done(): void {
    newCode.value = null;
    goBackAfterLogIn();
  }
  return (
    <section class="card stack new-code" aria-labelledby="new-code" tabIndex={-1} ref={card}>
      <h2 id="new-code">{t("account.code.saveTitle")}</h2>
      <p>{t("account.code.saveNote")}</p>
      <code translate={false}>{code}</code>
      <div class="row">
        <button type="button" class="button" onClick={() => copy(code)}>
          {t("account.code.copy")}
        </button>
        <button type="button" class="button" onClick={save}>
          {t("account.code.download")}
        </button>
        <GuardedButton class="button primary" onPress={done}>
          {t("account.code.saved")}
        </GuardedButton>
      </div>
    </section>
  );
}

export function RecoveryCode() {
  const status = useLoad(() => dataOf(api.GET("/auth/recovery_code")), [newCode.value]);
  const made = status.data?.created_at;
  return (
    <section class="card stack">
      <h2>{t("account.code.title")}</h2>
      {status.data ? (
        <div class="spread">
          <p class={made ? "note" : "notice"}>
            {made ? t("account.code.made", { date: formatDate(made) }) : t("account.code.none")}
          </p>
          <PasswordButton
            label={t("account.code.make")}
            warning={t("account.code.makeWarning")}
            look="primary"
            action={makeCode}
          />
        </div>
      ) : (
        <Pending {...status} />
      )}
    </section>
  );
}
