import type { Call, GameEvent, Reveal } from "../api/types";
import { payloadOf } from "./record";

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
  wild: boolean;
  locked: boolean;
  calls: Call[];
  reveal: Reveal | null;
}

const ENDINGS = ["game_finished", "game_abandoned", "game_voided"];

function stepAfter(last: Step | undefined, event: GameEvent, left: Set<number>): Step | null {
  const plain = { version: event.version, seat: null, auto: false };
  const deal = payloadOf(event, "round_started");
  if (deal) return { ...deal, ...plain, kind: "deal", seat: deal.opener, calls: [], reveal: null };
  if (!last || last.kind === "end") return null;

  const before = { ...last, ...plain };
  const call = payloadOf(event, "call_made");
  const exact = payloadOf(event, "exact_called");
  const move = call ?? exact ?? payloadOf(event, "challenge_made");
  if (move) {
    const moved = { ...before, seat: move.seat, auto: move.auto || left.has(move.seat) };
    if (call) return { ...moved, kind: "call", wild: call.wild, calls: [...last.calls, call] };
    return { ...moved, kind: exact ? "exact" : "challenge" };
  }
  const reveal = payloadOf(event, "dice_revealed");
  if (reveal) return { ...before, kind: "reveal", reveal };
  return ENDINGS.includes(event.type) ? { ...before, kind: "end" } : null;
}

/** Every moment worth stopping at. Empty for a game that never started. */
export function stepsOf(events: GameEvent[]): Step[] {
  const steps: Step[] = [];
  const left = new Set<number>();
  for (const event of events) {
    const handedOver = payloadOf(event, "seat_handed_to_cpu");
    if (handedOver) left.add(handedOver.seat);
    const step = stepAfter(steps.at(-1), event, left);
    if (step) steps.push(step);
  }
  return steps;
}
