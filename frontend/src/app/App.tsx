import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { PrivacyPage } from "../account/PrivacyPage";
import { Home } from "../home/Home";
import { t } from "../i18n";
import { path } from "../lib/router";
import { JoinPage } from "../lobby/JoinPage";
import { RoomPage } from "../lobby/RoomPage";
import { BanNotice } from "../moderation/BanNotice";
import { RulesPage } from "../rules/RulesPage";
import { SetupPage } from "../setup/SetupPage";
import { SiteNotices } from "../site/SiteNotices";
import { NotFound } from "../ui/NotFound";
import { Toast } from "../ui/Toast";
import { Fault } from "./Fault";
import { Footer } from "./Footer";
import { GamePage } from "./GamePage";
import { Header } from "./Header";
import {
  AccountPage,
  DailyPage,
  DrillPage,
  GamesPage,
  InsightsPage,
  LeaderboardPage,
  NewTournamentPage,
  NextDrillPage,
  PeoplePage,
  PracticePage,
  ProfilePage,
  RetryPage,
  SoloLeaderboardPage,
  TournamentPage,
  TournamentsPage,
} from "./lazyPages";

// The server answers the same addresses: keep frontend/urls.py in step.
const ROUTES: [RegExp, (first: string, second: string) => ComponentChildren][] = [
  [/^\/$/, () => <Home />],
  [/^\/new\/computer$/, () => <SetupPage mode="computer" />],
  [/^\/new\/pass-and-play$/, () => <SetupPage mode="pass_and_play" />],
  [/^\/new\/room$/, () => <SetupPage mode="online" />],
  [/^\/join$/, () => <JoinPage />],
  [/^\/r\/([^/]+)$/, (code) => <RoomPage code={code} />],
  [/^\/g\/([^/]+)$/, (id) => <GamePage id={id} />],
  [/^\/new\/tournament$/, () => <NewTournamentPage />],
  [/^\/t\/([^/]+)$/, (name) => <TournamentPage name={name} />],
  [/^\/tournaments$/, () => <TournamentsPage />],
  [/^\/history$/, () => <GamesPage />],
  [/^\/leaderboard$/, () => <LeaderboardPage />],
  [/^\/leaderboard\/solo$/, () => <SoloLeaderboardPage />],
  [/^\/insights$/, () => <InsightsPage />],
  [/^\/practice$/, () => <PracticePage />],
  [/^\/daily$/, () => <DailyPage />],
  [/^\/drills\/next$/, () => <NextDrillPage />],
  [/^\/drills\/([^/]+)$/, (id) => <DrillPage id={id} />],
  [/^\/g\/([^/]+)\/retry\/(\d+)$/, (id, at) => <RetryPage id={id} version={Number(at)} />],
  [/^\/bots$/, () => <LeaderboardPage bots />],
  [/^\/u\/([^/]+)$/, (id) => <ProfilePage id={id} />],
  [/^\/people$/, () => <PeoplePage />],
  [/^\/rules$/, () => <RulesPage />],
  [/^\/privacy$/, () => <PrivacyPage />],
  [/^\/account$/, () => <AccountPage />],
];

function Page({ address }: { address: string }) {
  const [fault] = useErrorBoundary(reportError);
  if (fault) return <Fault message={t("common.crashed")} reload={t("common.reload")} />;
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(address);
    if (match) return page(match[1] ?? "", match[2] ?? "");
  }
  return <NotFound />;
}

export function App() {
  const address = path.value;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(address);
  useEffect(() => {
    // Like a page load, a navigation starts screen readers and the Tab key at the new content.
    const inPage = main.current?.contains(document.activeElement);
    if (shown.current !== address && !inPage) main.current?.focus({ preventScroll: true });
    shown.current = address;
  }, [address]);
  return (
    <>
      <Header key={address} />
      <main id="content" ref={main} tabIndex={-1}>
        <SiteNotices />
        <BanNotice />
        <Page key={address} address={address} />
      </main>
      <Footer />
      <Toast />
    </>
  );
}
