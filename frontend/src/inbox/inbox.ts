import { computed, signal } from "@preact/signals";
import { user } from "../api/client";
import type { Inbox } from "../api/types";
import { path } from "../lib/router";

export interface Delivery {
  user: string;
  inbox: Inbox;
}

export const delivered = signal<Delivery | null>(null);

/** Null until it is known. */
export const inbox = computed(() =>
  delivered.value && delivered.value.user === user.value?.id ? delivered.value.inbox : null,
);

/** Only online games: in the others nobody is waiting. */
export const turns = computed(
  () => inbox.value?.my_turn.filter(({ mode }) => mode === "online") ?? [],
);

export const invitations = computed(() => inbox.value?.invitations ?? []);

/** The ids of the games that wait for the visitor, but for the one on screen. */
export const waitingElsewhere = computed(() =>
  [...turns.value, ...invitations.value]
    .map(({ id }) => id)
    .filter((id) => path.value !== `/g/${id}`),
);

export const isSlow = (seconds: number | null) => (seconds ?? 0) > 600;
