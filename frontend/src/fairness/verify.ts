// Browsers keep crypto.subtle from pages served over plain HTTP, so the hashing is a library's.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { GameEvent } from "../api/types";
import { range } from "../lib/range";
import type { Witnessed } from "./witness";

// The largest multiple of six in a byte: higher ones would favour low faces.
const FAIR_BYTES = 252;
const SECRET = /^[0-9a-f]{64}$/;

/** `unseen`: this device has nothing of its own to compare with. */
export type Finding = "passed" | "failed" | "unseen";

export interface Findings {
  overall: Finding;
  commitment: Finding;
  seed: Finding;
  dice: Finding;
  chain: Finding;
  rolled: number;
  /** The first event whose dice are not the secret's, and its round (0 in the roll-off). */
  badRoll: { version: number; round: number } | null;
  /** The first event whose hash is wrong. */
  badLink: number | null;
  values: { commitment: string; secret: string; seeds: string; lastHash: string };
}

type Roller = (label: string, count: number) => number[];

export function rollerFor(secret: Uint8Array, game: string, seeds: string): Roller {
  return (label, count) => {
    const dice: number[] = [];
    for (let block = 0; dice.length < count; block++) {
      const digest = hmac(sha256, secret, utf8ToBytes(`${game}:${seeds}:${label}:${block}`));
      for (const byte of digest) if (byte < FAIR_BYTES) dice.push((byte % 6) + 1);
    }
    return dice.slice(0, count).sort((a, b) => a - b);
  };
}

/** JSON with sorted keys and no spaces, as the server hashes it. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const fields = Object.entries(value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, field]) => `${JSON.stringify(key)}:${canonical(field)}`);
  return `{${fields.join(",")}}`;
}

function firstBadLink(game: string, events: GameEvent[]): number | null {
  let previous = game;
  for (const { hash, ...event } of events) {
    // Talk from someone whom the reader has blocked comes with only its hash.
    if (String(event.type) === "withheld") previous = hash ?? "";
    else previous = bytesToHex(sha256(utf8ToBytes(`${previous}\n${canonical(event)}`)));
    if (previous !== hash) return event.version;
  }
  return null;
}

/** Rounds, attempts and hand sizes are counted here, so the feed cannot choose its own labels. */
function rollAgain(events: GameEvent[], roll: Roller): Pick<Findings, "rolled" | "badRoll"> {
  let held: number[] = [];
  let hands: number[][] = [];
  let [attempt, round, rolled] = [0, 0, 0];
  for (const { version, type, data } of events) {
    let matches = true;
    if (type === "game_started") {
      held = range(1, data.seats).map(() => data.dice);
    } else if (type === "opener_rolled") {
      attempt += 1;
      rolled += data.rolls.filter((die) => die !== null).length;
      matches = data.rolls.every(
        (die, seat) => die === null || die === roll(`rolloff:${attempt}:seat:${seat}`, 1)[0],
      );
    } else if (type === "round_started") {
      round += 1;
      hands = held.map((count, seat) => roll(`round:${round}:seat:${seat}`, count));
      rolled += hands.flat().length;
      matches = canonical(data.hands) === canonical(hands);
    } else if (type === "dice_revealed") {
      held = held.map((count, seat) => count + (data.changes[seat] ?? 0));
      matches = canonical(data.hands) === canonical(hands);
    }
    if (!matches) return { rolled, badRoll: { version, round } };
  }
  return { rolled, badRoll: null };
}

/**
 * Check a finished game's events against what this device `saw` before play. A seed is owed only
 * to someone who `played`: one given in a lobby that was then left is rightly dropped.
 */
export function verify(
  game: string,
  events: GameEvent[],
  saw: Witnessed | undefined,
  played: boolean,
): Findings {
  const [first] = events;
  const { commitment = "", secret = "" } = first?.type === "game_created" ? first.data : {};
  const seeds = events.find((event) => event.type === "game_started")?.data.seeds ?? [];
  const joined = seeds.map((seed) => seed ?? "").join(",");
  const key = SECRET.test(secret) ? hexToBytes(secret) : new Uint8Array();
  const digest = bytesToHex(sha256(key));
  const committed = digest === commitment && digest === (saw?.commitment ?? commitment);
  const rolls = rollAgain(events, rollerFor(key, game, joined));
  const badLink = firstBadLink(game, events);
  const ownSeed = saw?.seed && seeds.includes(saw.seed);

  const outcomes = {
    commitment: !committed ? "failed" : saw ? "passed" : "unseen",
    seed: ownSeed ? "passed" : saw?.seed && played ? "failed" : "unseen",
    dice: rolls.badRoll ? "failed" : "passed",
    chain: badLink === null ? "passed" : "failed",
  } as const;
  const any = (outcome: Finding) => Object.values<Finding>(outcomes).includes(outcome);
  return {
    ...outcomes,
    ...rolls,
    badLink,
    overall: any("failed") ? "failed" : any("unseen") ? "unseen" : "passed",
    values: { commitment, secret, seeds: joined, lastHash: events.at(-1)?.hash ?? "" },
  };
}
