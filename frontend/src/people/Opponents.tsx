import { useState } from "preact/hooks";
import { user } from "../api/client";
import { hasCode } from "../api/errors";
import type { Game, Person } from "../api/types";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { loadPerson, PersonActions } from "./PersonActions";
import { PersonList } from "./PersonList";

/** The other people who played in a game, even those who left it. */
function othersIn({ seats }: Game): string[] {
  const ids = seats.flatMap((seat) => seat.user ?? seat.former_user ?? []);
  return [...new Set(ids)].filter((id) => id !== user.value?.id);
}

async function unlessErased(id: string): Promise<Person[]> {
  try {
    return [await loadPerson(id)];
  } catch (error) {
    if (hasCode(error, "not_found")) return [];
    throw error;
  }
}

export function Opponents({ game }: { game: Game }) {
  const others = othersIn(game);
  if (!others.length) return null;
  return (
    <PersonList
      title={t("people.atThisTable")}
      empty={t("people.allErased")}
      load={async () => ({
        results: (await Promise.all(others.map(unlessErased))).flat(),
        next: null,
      })}
      actions={(person) => <PersonActions person={person} mayBlock />}
    />
  );
}

export function OpponentsButton({ game }: { game: Game }) {
  const [open, setOpen] = useState(false);
  if (!othersIn(game).length) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("people.players")}
      </button>
      {open && (
        <Dialog title={t("people.players")} onClose={() => setOpen(false)}>
          <Opponents game={game} />
        </Dialog>
      )}
    </>
  );
}
