// The only file here that the first load includes; each page is fetched when it is opened.
import { lazy } from "../ui/lazy";

export const GamesPage = lazy(async () => (await import("./lists/GamesPage")).GamesPage);
export const ProfilePage = lazy(async () => (await import("./lists/ProfilePage")).ProfilePage);
export const LeaderboardPage = lazy(
  async () => (await import("./lists/LeaderboardPage")).LeaderboardPage,
);
export const PastGamePage = lazy(async () => (await import("./PastGamePage")).PastGamePage);
