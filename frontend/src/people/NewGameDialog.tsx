import { useState } from "preact/hooks";
import { NameField, saveName } from "../account/NameForm";
import type { Person } from "../api/types";
import { labelled } from "../bots/name";
import { isolate } from "../game/seats";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { navigate } from "../lib/router";
import { usualSetup } from "../setup/model";
import { SetupFields } from "../setup/SetupFields";
import { Dialog } from "../ui/Dialog";
import { submitted } from "../ui/Form";
import { GuardedButton } from "../ui/GuardedButton";
import { ErrorNote } from "../ui/Status";
import { inviteToNewGame } from "./invitations";

export function NewGameDialog({ person, onClose }: { person: Person; onClose: () => void }) {
  const [setup, setSetup] = useState(() => ({ ...usualSetup("online"), seats: 2, listed: false }));
  const { run, busy, error } = useAction();
  const send = submitted((field) =>
    run(async () => {
      await saveName(field("name"));
      navigate(await inviteToNewGame(setup, person.id));
    }),
  );
  return (
    <Dialog
      title={t("people.inviteWho", { who: isolate(labelled(person.name, person.bot)) })}
      onClose={onClose}
    >
      <form class="stack" onSubmit={send}>
        <NameField />
        <SetupFields setup={setup} onChange={setSetup} />
        <div class="form-actions">
          <ErrorNote error={error} />
          <GuardedButton class="button primary large" busy={busy}>
            {t("people.send")}
          </GuardedButton>
        </div>
      </form>
    </Dialog>
  );
}
