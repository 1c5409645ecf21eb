import { signal } from "@preact/signals";
import type { Frame } from "../api/types";
import { looking } from "../lib/attention";
import { isMuted } from "./muting";
import type { Said } from "./phrases";

const SHOWN_MS = 5000;
// After a lost connection, what was said longer ago than this gets no bubble.
const NEWS_MS = 15_000;

export interface Heard extends Said {
  game: string;
  version: number;
}

const heard = signal<Heard[]>([]);

/** By game: the version of the last phrase that came too late, or while nobody was looking. */
export const unseenUntil = signal<Record<string, number>>({});

/** What each seat has just said, oldest first. */
export const heardAt = (game: string) =>
  heard.value.filter((each) => each.game === game && !isMuted(game, each.seat));

/** Show a frame's phrases for a few seconds. A seat's new one replaces its last. */
export function hear({ events, game }: Frame): void {
  for (const { type, data, version, at } of events) {
    if (type !== "phrase_said") continue;
    const isOld = Date.parse(game.now) - Date.parse(at) > NEWS_MS;
    if (isOld || !looking.value) unseenUntil.value = { ...unseenUntil.value, [game.id]: version };
    if (isOld) continue;
    const fresh = { ...data, game: game.id, version };
    heard.value = [...heard.value.filter(({ seat }) => seat !== data.seat), fresh];
    setTimeout(() => {
      heard.value = heard.value.filter((each) => each !== fresh);
    }, SHOWN_MS);
  }
}
