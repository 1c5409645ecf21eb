export interface Move {
  move: "call" | "challenge" | "exact";
  quantity?: number;
  face?: number;
}
export interface MoveReview {
  version: number;
  round: number;
  seat: number;
  move: Move;
  auto: boolean;
  call: { quantity: number; face: number };
  held: number;
  probability: number;
  read_probability: number;
  exact_probability: number | null;
  count: number;
  true: boolean;
  bluff: boolean;
  won: boolean | null;
  best: Move;
  risk: number;
  best_risk: number;
  cost: number;
  judgement: "good" | "doubtful" | "mistake";
  reason:
    | "only_move"
    | "best_move"
    | "sound_call"
    | "sound_bluff"
    | "sound_challenge"
    | "sound_exact"
    | "hasty_challenge"
    | "missed_challenge"
    | "missed_exact"
    | "long_shot_exact"
    | "overbid"
    | "reckless_bluff"
    | "weak_call"
    | "challenged_proven_call"
    | "impossible_exact"
    | "raised_impossible_call"
    | "impossible_call";
}
export interface SeatReview {
  seat: number;
  moves: number;
  auto_moves: number;
  calls: number;
  bluffs: number;
  challenges: number;
  challenges_won: number;
  exacts: number;
  exacts_won: number;
  good: number;
  doubtful: number;
  mistakes: number;
  accuracy: number | null;
  start_chance: number;
  end_chance: number;
  decisions: number;
  opponents: number;
  luck: number;
}
export interface Standing {
  round: number;
  version: number;
  dice: number[];
  chances: number[];
}
export interface TurningPoint {
  round: number;
  version: number;
  seat: number;
  swing: number;
  move: number;
  cause: "mistake" | "bluff_caught" | "call_failed" | "call_held" | "exact_won" | "exact_lost";
}
export interface Review {
  seats: SeatReview[];
  timeline: Standing[];
  turning_points: TurningPoint[];
  moves: MoveReview[];
}
export interface RatingChange {
  game: string;
  at: string;
  rating: number;
  change: number;
  place: number;
  players: number;
}
export interface Profile {
  id: string;
  name: string;
  guest: boolean;
  created_at: string;
  games: number;
  wins: number;
  win_rate: number | null;
  presets: {
    preset: import("../api/types").PresetName;
    games: number;
    wins: number;
    win_rate: number | null;
  }[];
  calls: number;
  bluffs: number;
  bluff_rate: number | null;
  challenges: number;
  challenges_won: number;
  challenge_rate: number | null;
  exacts: number;
  exacts_won: number;
  exact_rate: number | null;
  rating: { rating: number; games: number; rank: number | null; provisional: boolean } | null;
  rating_history: RatingChange[];
}
export interface Ranked {
  rank: number;
  user: string;
  name: string;
  rating: number;
  games: number;
  provisional: boolean;
}
