import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { AccountPage } from "./account/AccountPage";
import { GamesPage, LeaderboardPage, ProfilePage } from "./history/pages";
import { common } from "./i18n/common";
import { path } from "./lib/router";
import { JoinPage } from "./lobby/JoinPage";
import { RoomPage } from "./lobby/RoomPage";
import { Home } from "./pages/Home";
import { NotFound } from "./pages/NotFound";
import { PrivacyPage } from "./pages/PrivacyPage";
import { RulesPage } from "./pages/RulesPage";
import { SetupPage } from "./setup/SetupPage";
import { GamePage } from "./table/GamePage";
import { BanNotice } from "./ui/BanNotice";
import { Footer, Header } from "./ui/Header";
import { Toast } from "./ui/Toast";

// The server answers the same addresses: keep frontend/urls.py in step.
const ROUTES: [RegExp, (parameter: string) => ComponentChildren][] = [
  [/^\/$/, () => <Home />],
  [/^\/new\/computer$/, () => <SetupPage mode="computer" />],
  [/^\/new\/pass-and-play$/, () => <SetupPage mode="pass_and_play" />],
  [/^\/new\/room$/, () => <SetupPage mode="online" />],
  [/^\/join$/, () => <JoinPage />],
  [/^\/r\/([^/]+)$/, (code) => <RoomPage code={code} />],
  [/^\/g\/([^/]+)$/, (id) => <GamePage id={id} />],
  [/^\/history$/, () => <GamesPage />],
  [/^\/leaderboard$/, () => <LeaderboardPage />],
  [/^\/u\/([^/]+)$/, (id) => <ProfilePage id={id} />],
  [/^\/rules$/, () => <RulesPage />],
  [/^\/privacy$/, () => <PrivacyPage />],
  [/^\/account$/, () => <AccountPage />],
];

function Page({ address }: { address: string }) {
  const [fault] = useErrorBoundary(reportError);
  if (fault) {
    return (
      <div class="page narrow">
        <div class="notice danger" role="alert">
          <p>{common.value.crashed}</p>
          <button type="button" class="button" onClick={() => location.reload()}>
            {common.value.reload}
          </button>
        </div>
      </div>
    );
  }
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(address);
    if (match) return page(match[1] ?? "");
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
        <BanNotice />
        <Page key={address} address={address} />
      </main>
      <Footer />
      <Toast />
    </>
  );
}
