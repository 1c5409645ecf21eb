// Names for the types that `npm run types` generates from docs/openapi.yaml.
import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Call = Schemas["CallMade"];
export type Credentials = Schemas["Session"];
export type Game = Schemas["Game"];
export type GameEvent = Schemas["Event"];
export type Hand = Schemas["Hand"];
export type Hint = Schemas["Hint"];
export type Preset = Schemas["Preset"];
export type Problem = Schemas["Problem"];
export type Reveal = Schemas["Reveal"];
export type Room = Schemas["RoomSummary"];
export type Round = Schemas["Round"];
export type Rules = Schemas["Rules"];
export type Seat = Schemas["Seat"];
export type Summary = Schemas["GameSummary"];
export type User = Schemas["User"];

export type Mode = Game["mode"];
export type PresetName = Game["preset"];

export interface Page<T> {
  results: T[];
  next: string | null;
}
