// These pages are not in the first load: each is fetched when it is opened.
import { lazy } from "../ui/lazy";

export const AccountPage = lazy(async () => (await import("../account/AccountPage")).AccountPage);
export const GamesPage = lazy(async () => (await import("../history/GamesPage")).GamesPage);
export const ProfilePage = lazy(async () => (await import("../standings/ProfilePage")).ProfilePage);
export const LeaderboardPage = lazy(
  async () => (await import("../standings/LeaderboardPage")).LeaderboardPage,
);
export const PeoplePage = lazy(async () => (await import("../people/PeoplePage")).PeoplePage);
export const PastGamePage = lazy(async () => (await import("../replay/PastGamePage")).PastGamePage);
export const SoloLeaderboardPage = lazy(
  async () => (await import("../standings/LeaderboardPage")).SoloLeaderboardPage,
);
export const InsightsPage = lazy(async () => (await import("../coach/InsightsPage")).InsightsPage);
export const PracticePage = lazy(async () => (await import("../coach/PracticePage")).PracticePage);
export const DailyPage = lazy(async () => (await import("../coach/DailyPage")).DailyPage);
export const DrillPage = lazy(async () => (await import("../coach/DrillPage")).DrillPage);
export const NextDrillPage = lazy(async () => (await import("../coach/DrillPage")).NextDrillPage);
export const RetryPage = lazy(async () => (await import("../coach/DrillPage")).RetryPage);
export const NewTournamentPage = lazy(
  async () => (await import("../tournaments/NewTournamentPage")).NewTournamentPage,
);
export const TournamentPage = lazy(
  async () => (await import("../tournaments/TournamentPage")).TournamentPage,
);
export const TournamentsPage = lazy(
  async () => (await import("../tournaments/TournamentsPage")).TournamentsPage,
);
