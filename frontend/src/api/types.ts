// Names for the types that `npm run types` generates from docs/openapi.yaml.
import type { components, paths } from "./schema";

/** The API's paths without their prefix, as the clients in http.ts and client.ts take them. */
export type Paths = {
  [Path in keyof paths as Path extends `/api/v1${infer Rest}` ? Rest : never]: paths[Path];
};

export type Schemas = components["schemas"];

export type Call = Schemas["CallMade"];
export type Credentials = Schemas["Session"];
export type Frame = Schemas["StreamUpdate"];
export type Game = Schemas["Game"];
export type GameEvent = Schemas["Event"];
export type Hint = Schemas["Hint"];
export type Inbox = Schemas["Inbox"];
export type Invitation = Schemas["InvitationSummary"];
export type JudgedMove = Schemas["JudgedMove"];
export type Leader = Schemas["Leader"];
export type Mode = Schemas["Mode"];
export type Move = Schemas["Move"];
export type MoveDetail = Schemas["MoveDetail"];
export type MoveReview = Schemas["MoveReview"];
export type Outcome = Schemas["Outcome"];
export type Person = Schemas["Person"];
export type PresetName = Schemas["PresetName"];
export type Presets = Schemas["PresetList"];
export type Problem = Schemas["Problem"];
export type Profile = Schemas["Profile"];
export type RatingChange = Schemas["RatingChange"];
export type Reveal = Schemas["Reveal"];
export type Review = Schemas["Review"];
export type Room = Schemas["RoomSummary"];
export type Round = Schemas["Round"];
export type Rules = Schemas["Rules"];
export type Seat = Schemas["Seat"];
export type SeatReview = Schemas["SeatReview"];
export type SetupChange = Schemas["PatchedSetupChangeRequest"];
export type Standing = Schemas["Standing"];
export type Summary = Schemas["GameSummary"];
export type Tournament = Schemas["Tournament"];
export type TournamentTable = Schemas["TournamentTable"];
export type OwnTournament = Schemas["OwnTournament"];
export type User = Schemas["User"];

export type GameFilters = NonNullable<Paths["/games/export"]["get"]["parameters"]["query"]>;
