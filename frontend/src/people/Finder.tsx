import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import { dataOf } from "../api/http";
import { t } from "../i18n";
import { Field } from "../ui/Form";
import { type Actions, PersonList } from "./PersonList";

const TYPING_PAUSE_MS = 300;
const LONGEST_SEARCH = 100;

interface Props {
  typed: string;
  onType: (typed: string) => void;
  actions: Actions;
}

/** A search by name and, while that is empty, the players whom the reader knows. */
export function Finder({ typed, onType, actions }: Props) {
  const [search, setSearch] = useState(typed.trim());
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <>
      <Field
        label={t("people.search")}
        type="search"
        autocomplete="off"
        maxLength={LONGEST_SEARCH}
        value={typed}
        onInput={(event) => onType(event.currentTarget.value)}
      />
      {search ? (
        <PersonList
          key={search}
          title={t("people.found")}
          empty={t("people.noneFound")}
          load={(next) => dataOf(api.GET("/users", { params: { query: { search, ...next } } }))}
          actions={actions}
        />
      ) : (
        <>
          <PersonList
            title={t("people.following")}
            empty={t("people.noneFollowed")}
            load={(query) => dataOf(api.GET("/me/following", { params: { query } }))}
            actions={actions}
          />
          <PersonList
            title={t("people.recent")}
            empty={t("people.noneRecent")}
            load={async () => {
              const { results } = await dataOf(api.GET("/me/opponents"));
              return { results: results.filter(({ following }) => !following), next: null };
            }}
            actions={actions}
          />
        </>
      )}
    </>
  );
}
