// What a game's page shows because the game is a tournament's table.
import { useEffect } from "preact/hooks";
import { hasCode } from "../api/errors";
import type { Game } from "../api/types";
import { t } from "../i18n";
import { inbox } from "../inbox/inbox";
import { useAction } from "../lib/async";
import { visible } from "../lib/attention";
import { navigate, useTitle } from "../lib/router";
import { SeatList } from "../lobby/SeatList";
import { summarise } from "../setup/Summary";
import { Countdown } from "../table/Countdown";
import { ConnectionBadge, LoggedOut } from "../table/Notices";
import type { Session } from "../table/session";
import { GuardedButton } from "../ui/GuardedButton";
import { ErrorNote } from "../ui/Status";
import { describeStage } from "./TournamentTile";

/** Not a link: it appears where a move's button was, so it needs the guard. */
export function StandingsButton({ game, class: look = "" }: { game: Game; class?: string }) {
  if (!game.tournament) return null;
  return (
    <GuardedButton class={`button ${look}`} onPress={() => navigate(`/t/${game.tournament}`)}>
      {t("tournament.standings")}
    </GuardedButton>
  );
}

/** A player who has this page in front of them sits down without a tap. */
export function TableLobby({ session }: { session: Session }) {
  const game = session.game.value;
  const title = game.can_join || game.my_seats.length ? "tournament.yourTable" : "lobby.lobby";
  useTitle(t(title));
  const own = inbox.value?.tournaments.find(({ id }) => id === game.tournament);
  const { run, error } = useAction();
  const sit = () =>
    run(() =>
      session.sit().catch((failure) => {
        if (!hasCode(failure, "stale_version")) throw failure;
        session.request("join"); // It has started meanwhile, with this player away.
      }),
    );
  const shouldSit = game.can_join && visible.value;
  useEffect(() => {
    if (shouldSit) sit();
  }, [shouldSit]);
  return (
    <div class="page narrow">
      <div class="spread">
        <h1>{t(title)}</h1>
        <ConnectionBadge session={session} />
      </div>
      {own && (
        <p class="lead">
          <bdi>{own.name}</bdi> · {describeStage(own)}
        </p>
      )}
      {session.loggedOut.value && <LoggedOut />}
      {game.paused && <p class="notice">{t("notices.frozen")}</p>}
      {game.can_join && <ErrorNote error={error} retry={sit} />}
      <section class="card stack">
        <h2>{summarise(game)}</h2>
        <div aria-live="polite">
          <SeatList game={game} />
        </div>
        {game.starts_at && (
          <p class="note">
            {t("tournament.tableStarts")} <Countdown session={session} to={game.starts_at} />
          </p>
        )}
      </section>
      <StandingsButton game={game} />
    </div>
  );
}
