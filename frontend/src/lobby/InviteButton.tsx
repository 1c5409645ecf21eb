import { useState } from "preact/hooks";
import type { Person } from "../api/types";
import { t } from "../i18n";
import { Finder } from "../people/Finder";
import { invite } from "../people/invitations";
import type { Session } from "../table/session";
import { ConfirmButton } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";

function InviteDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const { id, seats } = session.game.value;
  function actions(person: Person) {
    if (seats.some(({ user }) => user === person.id))
      return <span class="badge good">{t("lobby.seated")}</span>;
    if (seats.some(({ held_for }) => held_for === person.id))
      return <span class="badge good">{t("lobby.invited")}</span>;
    if (person.blocked) return <span class="badge danger">{t("people.blocked")}</span>;
    return (
      <ConfirmButton
        class="primary"
        label={t("people.invite")}
        warning={null}
        action={() => invite(id, person.id).then(() => session.refresh())}
      />
    );
  }
  return (
    <Dialog title={t("lobby.invitePlayer")} onClose={onClose}>
      <div class="stack invite-finder">
        <Finder typed={typed} onType={setTyped} actions={actions} />
      </div>
    </Dialog>
  );
}

/** For the host, while a seat is free. The dialog goes with the last free seat. */
export function InviteButton({ session }: { session: Session }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("lobby.invitePlayer")}
      </button>
      {open && <InviteDialog session={session} onClose={() => setOpen(false)} />}
    </>
  );
}
