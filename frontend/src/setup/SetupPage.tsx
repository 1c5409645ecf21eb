import { useState } from "preact/hooks";
import type { Mode } from "../api/types";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { navigate, useTitle } from "../lib/router";
import { submitted } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { ErrorNote } from "../ui/Status";
import { usualSetup } from "./model";
import { SetupFields } from "./SetupFields";
import { createGame } from "./start";

export function SetupPage({ mode }: { mode: Mode }) {
  useTitle(t(`setup.titles.${mode}`));
  const [setup, setSetup] = useState(() => usualSetup(mode));
  const { run, busy, error } = useAction();
  const start = () => run(async () => navigate(await createGame(setup), { replace: true }));
  return (
    <div class="page narrow">
      <h1>{t(`setup.titles.${mode}`)}</h1>
      <form class="card stack" onSubmit={submitted(start)}>
        <SetupFields setup={setup} onChange={setSetup} />
        <div class="form-actions">
          <ErrorNote error={error} />
          <button type="submit" class="button primary large" disabled={busy}>
            {mode === "online" ? t("setup.create") : t("setup.start")}
            <Icon name="arrow" />
          </button>
        </div>
      </form>
    </div>
  );
}
