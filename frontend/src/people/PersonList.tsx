import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Person, Schemas } from "../api/types";
import { usePages } from "../ui/usePages";
import { PersonRow } from "./PersonRow";

export type Actions = (person: Person) => ComponentChildren;

interface Props {
  title: string;
  /** What to say in place of an empty list. */
  empty: string;
  load: (query: Record<string, string>) => Promise<Schemas["PersonPage"]>;
  actions: Actions;
}

export function PersonList({ title, empty, load, actions }: Props) {
  const { rows, list, footer } = usePages<Person, HTMLUListElement>(load);
  const titleId = useId();
  return (
    <section class="person-list" aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      <ul ref={list}>
        {rows?.map((person) => (
          <PersonRow key={person.id} person={person}>
            {actions(person)}
          </PersonRow>
        ))}
      </ul>
      <p class="note" role="status">
        {rows?.length === 0 && empty}
      </p>
      {footer}
    </section>
  );
}
