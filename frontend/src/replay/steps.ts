import type { Call, GameEvent } from "../api/types";
import { type JudgedReveal, withOutcome } from "../game/story";
import type { Said } from "../talk/phrases";
import type { GameRecord } from "./record";

/** The table just after one event of play. */
export interface Step {
  kind: "deal" | "call" | "challenge" | "exact" | "reveal" | "end";
  version: number;
  round: number;
  /** Who moved; for a deal, who opens. */
  seat: number | null;
  /** A CPU made this move for an absent player. */
  auto: boolean;
  hands: number[][];
  /** For each seat, in a game with lives. */
  lives: number[] | null;
  wild: boolean;
  locked: boolean;
  calls: Call[];
  reveal: JudgedReveal | null;
  /** The talk between this step and the next. */
  said: Said[];
}

function stepAfter(
  last: Step | undefined,
  { version, type, data }: GameEvent,
  { game, outcomes }: GameRecord,
  left: Set<number>,
): Step | null {
  const plain = { version, seat: null, auto: false, said: [] };
  if (type === "round_started") {
    const { opener, hands = [] } = data;
    const atFirst = game.lives;
    const lives = last?.lives ?? (atFirst ? hands.map(() => atFirst) : null);
    return { ...data, ...plain, kind: "deal", seat: opener, hands, lives, calls: [], reveal: null };
  }
  if (!last || last.kind === "end") return null;

  const before = { ...last, ...plain };
  const movedBy = ({ seat, auto }: { seat: number; auto: boolean }) => ({
    ...before,
    seat,
    auto: auto || left.has(seat),
  });
  switch (type) {
    case "call_made":
      return { ...movedBy(data), kind: "call", wild: data.wild, calls: [...last.calls, data] };
    case "challenge_made":
      return { ...movedBy(data), kind: "challenge" };
    case "exact_called":
      return { ...movedBy(data), kind: "exact" };
    case "dice_revealed": {
      const lives =
        last.lives?.map((count, seat) => count + (data.life_changes?.[seat] ?? 0)) ?? null;
      return { ...before, kind: "reveal", lives, reveal: withOutcome(data, outcomes) };
    }
    case "game_finished":
    case "game_abandoned":
    case "game_voided":
      return { ...before, kind: "end" };
    default:
      return null;
  }
}

/** Every moment worth stopping at. Empty for a game that never started. */
export function stepsOf(record: GameRecord): Step[] {
  const steps: Step[] = [];
  const left = new Set<number>();
  for (const event of record.events) {
    if (event.type === "seat_handed_to_cpu") left.add(event.data.seat);
    if (event.type === "phrase_said") steps.at(-1)?.said.push(event.data);
    const step = stepAfter(steps.at(-1), event, record, left);
    if (step) steps.push(step);
  }
  return steps;
}
