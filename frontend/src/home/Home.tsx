import { AccountSuggestion } from "../account/Suggestion";
import { t } from "../i18n";
import { Waiting } from "../inbox/Waiting";
import { useTitle } from "../lib/router";
import { CurrentTournaments } from "../tournaments/TournamentTile";
import { Cup, Die } from "../ui/Dice";
import { Icon } from "../ui/Icon";
import { QuickPlay } from "./QuickPlay";
import { Tile } from "./Tile";
import { Unfinished } from "./Unfinished";

export function Home() {
  useTitle(null);
  return (
    <div class="page home">
      <Waiting />
      <CurrentTournaments />
      <section class="hero felt">
        <div class="hero-art">
          <Cup seat={1} />
          <Cup seat={0} />
          {[5, 1, 4, 6].map((face) => (
            <Die key={face} face={face} />
          ))}
        </div>
        <div class="hero-text">
          <h1>{t("home.headline")}</h1>
          <p>{t("home.pitch")}</p>
          <div class="row">
            <a class="button brass large" href="/new/computer">
              {t("home.computer")}
              <Icon name="arrow" />
            </a>
            <a class="button large hero-link" href="/rules">
              {t("home.learn")}
            </a>
          </div>
        </div>
      </section>
      <Unfinished />
      <AccountSuggestion />
      <h2>{t("home.friends")}</h2>
      <div class="tiles">
        <QuickPlay />
        <a class="tile" href="/new/room">
          <Tile icon="people" title={t("home.room.title")} details={[t("home.room.detail")]} />
        </a>
        <a class="tile" href="/join">
          <Tile icon="hash" title={t("home.join.title")} details={[t("home.join.detail")]} />
        </a>
        <a class="tile" href="/new/pass-and-play">
          <Tile icon="phone" title={t("home.pass.title")} details={[t("home.pass.detail")]} />
        </a>
        <a class="tile wide" href="/new/tournament">
          <Tile icon="crown" title={t("tournament.new")} details={[t("tournament.pitch")]} />
        </a>
      </div>
      <h2>{t("home.improve")}</h2>
      <div class="tiles">
        <a class="tile" href="/daily">
          <Tile icon="globe" title={t("daily.title")} details={[t("daily.detail")]} />
        </a>
        <a class="tile" href="/practice">
          <Tile icon="play" title={t("drills.title")} details={[t("drills.detail")]} />
        </a>
        <a class="tile" href="/insights">
          <Tile icon="bulb" title={t("insights.title")} details={[t("insights.detail")]} />
        </a>
      </div>
    </div>
  );
}
