import { useState } from "preact/hooks";
import { NameField, saveName } from "../account/NameForm";
import type { Mode } from "../api/types";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { navigate, useTitle } from "../lib/router";
import { submitted } from "../ui/Form";
import { GuardedButton } from "../ui/GuardedButton";
import { Icon } from "../ui/Icon";
import { ErrorNote } from "../ui/Status";
import { usualSetup } from "./model";
import { SetupFields } from "./SetupFields";
import { createGame } from "./start";

export function SetupPage({ mode }: { mode: Mode }) {
  useTitle(t(`setup.titles.${mode}`));
  const [setup, setSetup] = useState(() => usualSetup(mode));
  const { run, busy, error } = useAction();
  const start = submitted((field) =>
    run(async () => {
      await saveName(field("name"));
      navigate(await createGame(setup), { replace: true });
    }),
  );
  return (
    <div class="page narrow">
      <h1>{t(`setup.titles.${mode}`)}</h1>
      <form class="card stack" onSubmit={start}>
        {mode === "online" && <NameField />}
        <SetupFields setup={setup} onChange={setSetup} />
        <div class="form-actions">
          <ErrorNote error={error} />
          <GuardedButton class="button primary large" busy={busy}>
            {mode === "online" ? t("setup.create") : t("setup.start")}
            <Icon name="arrow" />
          </GuardedButton>
        </div>
      </form>
    </div>
  );
}
