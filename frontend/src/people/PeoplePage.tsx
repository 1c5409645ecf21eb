import { useState } from "preact/hooks";
import { api, user } from "../api/client";
import { dataOf } from "../api/http";
import { Sections } from "../history/Sections";
import { t } from "../i18n";
import { useAction, useLoad } from "../lib/async";
import { recall, remember } from "../lib/place";
import { useTitle } from "../lib/router";
import { Switch } from "../ui/Form";
import { ErrorNote, Pending } from "../ui/Status";
import { Finder } from "./Finder";
import { PersonActions } from "./PersonActions";
import { type Actions, PersonList } from "./PersonList";

const actions: Actions = (person) => <PersonActions person={person} />;

function WhoMayInvite() {
  const { data: saved, ...loading } = useLoad(() => dataOf(api.GET("/me/privacy")), []);
  const [chosen, setChosen] = useState<boolean>();
  const { run, error } = useAction();
  if (!saved) return <Pending {...loading} />;
  async function save(only_followed_may_invite: boolean): Promise<void> {
    setChosen(only_followed_may_invite);
    try {
      await api.PATCH("/me/privacy", { body: { only_followed_may_invite } });
    } catch (failure) {
      setChosen(!only_followed_may_invite);
      throw failure;
    }
  }
  return (
    <>
      <Switch
        label={t("people.onlyFollowed")}
        note={t("people.onlyFollowedNote")}
        checked={chosen ?? saved.only_followed_may_invite}
        onChange={(only) => run(() => save(only))}
      />
      <ErrorNote error={error} />
    </>
  );
}

export function PeoplePage() {
  useTitle(t("common.people"));
  const [typed, setTyped] = useState(() => recall<string>("search") ?? "");
  function type(text: string): void {
    setTyped(text);
    remember("search", text);
  }
  return (
    <div key={user.value?.id} class="page list-page">
      <h1>{t("common.people")}</h1>
      <Sections />
      <div class="people-columns">
        <div class="card stack">
          <Finder typed={typed} onType={type} actions={actions} />
        </div>
        <div class="card stack">
          <WhoMayInvite />
          <PersonList
            title={t("people.blocked")}
            empty={t("people.noneBlocked")}
            load={(query) => dataOf(api.GET("/me/blocks", { params: { query } }))}
            actions={actions}
          />
        </div>
      </div>
    </div>
  );
}
