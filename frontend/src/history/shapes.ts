import type { Schemas } from "../api/types";

export type Leader = Schemas["Leader"];
export type Move = Schemas["Move"];
export type MoveReview = Schemas["MoveReview"];
export type Profile = Schemas["Profile"];
export type RatingChange = Schemas["RatingChange"];
export type Review = Schemas["Review"];
export type SeatReview = Schemas["SeatReview"];
export type Standing = Schemas["Standing"];
