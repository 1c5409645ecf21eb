import { useState } from "preact/hooks";
import { api, user } from "../api/client";
import { dataOf } from "../api/http";
import type { Person } from "../api/types";
import { Presence } from "../bots/BotRow";
import { labelled } from "../bots/name";
import { isolate } from "../game/seats";
import { t } from "../i18n";
import { useLoad } from "../lib/async";
import { ConfirmButton } from "../ui/Confirm";
import { ErrorNote } from "../ui/Status";
import { NewGameDialog } from "./NewGameDialog";
import "./people.css";

export const loadPerson = (id: string) =>
  dataOf(api.GET("/me/relations/{user}", { params: { path: { user: id } } }));

/** Invite and Follow, with Block if `mayBlock`; for a blocked player, only Unblock. */
export function PersonActions({ person, mayBlock }: { person: Person; mayBlock?: boolean }) {
  const [{ following, blocked }, setRelation] =
    useState<Pick<Person, "following" | "blocked">>(person);
  const [inviting, setInviting] = useState(false);
  if (person.id === user.value?.id) return null;

  async function put(list: "following" | "blocks", listed: boolean): Promise<void> {
    const [path, params] = [`/me/${list}/{user}` as const, { path: { user: person.id } }];
    await (listed ? api.PUT(path, { params }) : api.DELETE(path, { params }));
    setRelation({
      following: listed && list === "following",
      blocked: listed && list === "blocks",
    });
  }
  if (blocked) {
    return (
      <div key="blocked" class="person-actions">
        <span class="badge danger">{t("people.blocked")}</span>
        <ConfirmButton
          label={t("people.unblock")}
          warning={null}
          action={() => put("blocks", false)}
        />
      </div>
    );
  }
  return (
    <div class="person-actions">
      <button type="button" class="button primary" onClick={() => setInviting(true)}>
        {t("people.invite")}
      </button>
      <ConfirmButton
        label={following ? t("people.unfollow") : t("people.follow")}
        warning={null}
        action={() => put("following", !following)}
      />
      {mayBlock && (
        <ConfirmButton
          class="quiet"
          label={t("people.blockWho", { who: isolate(labelled(person.name, person.bot)) })}
          warning={t("people.blockWarning")}
          action={() => put("blocks", true)}
        >
          {t("people.block")}
        </ConfirmButton>
      )}
      {inviting && <NewGameDialog person={person} onClose={() => setInviting(false)} />}
    </div>
  );
}

export function ProfileActions({ id }: { id: string }) {
  const { data: person, error, reload } = useLoad(() => loadPerson(id), [id, user.value?.id]);
  if (id === user.value?.id) return null;
  return (
    <div class="profile-actions">
      {person && <PersonActions key={user.value?.id} person={person} mayBlock />}
      {person && <Presence online={person.online} />}
      <ErrorNote error={error} retry={reload} />
    </div>
  );
}
