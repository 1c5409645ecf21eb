import { streamingApi } from "../api/client";
import { download } from "../api/download";
import type { User } from "../api/types";
import { t } from "../i18n";
import { useAction, useLoad } from "../lib/async";
import { ConfirmButton } from "../ui/Confirm";
import { ErrorNote } from "../ui/Status";
import { toast } from "../ui/Toast";
import { PasswordButton } from "./PasswordButton";
import { askToPersist, isPersistent } from "./persistence";
import { erase } from "./session";

function Storage({ guest }: { guest: boolean }) {
  const { data: persistent, reload } = useLoad(isPersistent, []);
  async function ask(): Promise<void> {
    if (!(await askToPersist())) toast(t("account.storage.declined"));
    reload();
  }
  const atRisk = guest ? t("account.storage.guestAtRisk") : t("account.storage.memberAtRisk");
  return (
    <div class="spread">
      <p class="note">{persistent ? t("account.storage.kept") : atRisk}</p>
      {persistent === false && (
        <button type="button" class="button" onClick={ask}>
          {t("account.storage.ask")}
        </button>
      )}
    </div>
  );
}

function Download() {
  const { run, busy, error } = useAction();
  const save = () =>
    download("liarsdice-data.json", (options) => streamingApi.GET("/me/export", options));
  return (
    <>
      <div class="spread">
        <p class="note">{t("account.data.note")}</p>
        <button type="button" class="button" aria-busy={busy} onClick={() => run(save)}>
          {t("account.data.download")}
        </button>
      </div>
      <ErrorNote error={error} />
    </>
  );
}

function Erase({ guest }: { guest: boolean }) {
  const button = {
    label: t("account.erase"),
    warning: t("account.eraseWarning"),
    action: (password = "") => erase(password).then(() => toast(t("account.erased"))),
  };
  return (
    <div class="spread">
      <p class="note">
        {t("account.eraseNote")} <a href="/privacy">{t("common.privacy")}</a>
      </p>
      {guest ? <ConfirmButton {...button} /> : <PasswordButton {...button} look="danger" />}
    </div>
  );
}

export function YourData({ me }: { me: User }) {
  return (
    <section class="card stack">
      <h2>{t("account.data.title")}</h2>
      <Storage guest={me.guest} />
      <Download />
      <Erase guest={me.guest} />
    </section>
  );
}
