// The catalogue in use, and `t`, which reads it. loading.ts decides which one that is.
import { computed, signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import type { Messages } from "./messages";

export type MessageId = keyof Messages;

type Tree = ReturnType<IntlMessageFormat["getAst"]>;

export interface Catalogue {
  tag: string;
  messages: Record<string, string | Tree>;
}

export const catalogue = signal<Catalogue>({ tag: "en", messages: {} });

/** The tag of the language on screen. */
export const language = computed(() => catalogue.value.tag);

const formats = new WeakMap<Tree, IntlMessageFormat>();

/** The values that a message takes; for a union of ids, those that any of them takes. */
type Values<Id extends MessageId> = {
  [Each in Id]: (values: Messages[Each]) => void;
}[Id] extends (values: infer All) => void
  ? All
  : never;

// An id that does not exist widens to MessageId. Ask for no values then, so that the error names it.
type Arguments<Id extends MessageId> = MessageId extends Id
  ? [values?: unknown]
  : unknown extends Values<Id>
    ? []
    : [Values<Id>];

/**
 * A message in the language on screen. A component that calls this follows a change of language.
 * An id made from a value that only a newer server knows gives an empty string.
 */
export function t<Id extends MessageId>(id: Id, ...[values]: Arguments<Id>): string {
  const { tag, messages } = catalogue.value;
  const message = messages[id] ?? "";
  if (typeof message === "string") return message;
  const format = formats.get(message) ?? new IntlMessageFormat(message, tag);
  formats.set(message, format);
  return String(format.format(values as Record<string, string | number | boolean>));
}

type Under<Prefix extends string, Id = MessageId> = Id extends `${Prefix}.${infer Rest}`
  ? Rest
  : never;

/** The rest of each id that starts with `prefix` and a dot, in the catalogue's order. */
export function idsUnder<Prefix extends string>(prefix: Prefix): Under<Prefix>[] {
  return Object.keys(catalogue.value.messages)
    .filter((id) => id.startsWith(`${prefix}.`))
    .map((id) => id.slice(prefix.length + 1) as Under<Prefix>);
}
