export type Face = 1 | 2 | 3 | 4 | 5 | 6;
export type Mode = "computer" | "pass_and_play" | "online";
export type Level = "easy" | "normal" | "hard";
export type Pace = "step" | "auto" | "instant";
export type Status = "lobby" | "playing" | "finished" | "abandoned" | "voided";
export type PresetName =
  "basic" | "wild_ones" | "locked_face" | "exact_call" | "big_talk" | "perudo" | "custom";
export interface Rules {
  wild_ones: "off" | "on" | "until_called";
  ones_rank: "low" | "high" | "halving";
  locked_face: "off" | "one_die" | "palifico";
  exact: "off" | "others_lose" | "regain";
  first_opener: "roll_off" | "host";
  next_opener: "loser" | "rotate";
}
export interface Preset {
  name: PresetName;
  rules: Rules;
}
export interface User {
  id: string;
  name: string;
  guest: boolean;
  username?: string | null;
}
export interface Credentials {
  token: string;
  user: User;
}
export interface Call {
  seat: number;
  quantity: number;
  face: number;
}
export interface Seat {
  seat: number;
  kind: "human" | "cpu" | "empty";
  user: string | null;
  name: string | null;
  level: Level | null;
  away: boolean;
  ready: boolean;
  dice: number;
  left: "left" | "banned" | "erased" | "operator" | null;
}
export interface Reveal {
  round: number;
  kind: "challenge" | "exact";
  by: number;
  call: Call;
  hands: number[][];
  wild: boolean;
  count: number;
  changes: number[];
  next_opener: number | null;
}
export interface Legal {
  min_quantity: Record<string, number>;
  max_quantity: number;
  challenge: boolean;
  exact: boolean;
}
export interface Round {
  number: number;
  opener: number;
  wild: boolean;
  locked: boolean;
  calls: Call[];
}
export interface Game {
  id: string;
  version: number;
  mode: Mode;
  code: string | null;
  host: number;
  status: Status;
  phase: "calling" | "reveal" | null;
  paused: "player" | "operator" | null;
  preset: PresetName;
  rules: Rules;
  dice: number;
  pace: Pace;
  cpu_level: Level;
  turn_seconds: number | null;
  listed: boolean;
  hints: boolean;
  commitment: string;
  now: string;
  seats: Seat[];
  my_seats: number[];
  hand: number[] | null;
  round: Round | null;
  turn: number | null;
  deadline: string | null;
  can_continue: boolean;
  legal: Legal | null;
  last_reveal: Reveal | null;
  winner: number | null;
  rematch: string | null;
  quick: boolean;
  starts_at: string | null;
  next_round_at: string | null;
  waiting: boolean;
  ended: string | null;
  places: number[] | null;
  seeds: (string | null)[] | null;
}
export interface Room {
  id: string;
  mode: Mode;
  status: Status;
  preset: PresetName;
  rules: Rules;
  dice: number;
  code: string | null;
  seats: Pick<Seat, "seat" | "kind" | "user" | "name" | "level">[];
  created_at: string;
}
export interface Summary extends Room {
  my_seats: number[];
  winner: number | null;
  result: "won" | "lost" | null;
  rated: boolean;
  finished_at: string | null;
}
export interface GameEvent {
  version: number;
  type: string;
  schema: number;
  at: string;
  data: Record<string, unknown>;
}
export interface Hand {
  seat: number;
  hand: number[];
}
export interface Hint {
  seat: number;
  expected: Record<string, number>;
  call: { quantity: number; face: number; held: number; probability: number } | null;
  suggestion: { move: "call" | "challenge" | "exact"; quantity?: number; face?: number };
}
export interface Problem {
  status: number;
  code: string;
  title: string;
  detail: string;
  errors?: Record<string, string[]>;
  reason?: string;
  version?: number;
  until?: string | null;
}
export interface Page<T> {
  results: T[];
  next: string | null;
}
