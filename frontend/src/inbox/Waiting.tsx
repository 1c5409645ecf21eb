import type { Invitation, Summary } from "../api/types";
import { isolate } from "../game/seats";
import { Tile } from "../home/Tile";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { useRemembered } from "../lib/place";
import { companyIn, summarise } from "../setup/Summary";
import { invitations, isSlow, turns } from "./inbox";
import { PushOffer } from "./PushOffer";

const SHOWN = 4;
// As for the server's reminder.
const RUNNING_OUT_SHARE = 0.25;

function Turn({ game }: { game: Summary }) {
  const { deadline, turn_seconds } = game;
  const slow = isSlow(turn_seconds);
  const secondsLeft = deadline ? (Date.parse(deadline) - Date.now()) / 1000 : Infinity;
  const runningOut = slow && secondsLeft <= (turn_seconds ?? 0) * RUNNING_OUT_SHARE;
  const details = [companyIn(game), summarise(game)];
  if (deadline) {
    details.push(slow ? t("inbox.moveBy", { time: formatDate(deadline) }) : t("inbox.moveNow"));
  }
  return (
    <a class="tile" href={`/g/${game.id}`} data-urgent={runningOut || !slow}>
      <Tile
        icon="play"
        title={runningOut ? t("inbox.runningOut") : t("inbox.yourTurn")}
        details={details}
      />
    </a>
  );
}

function Invited({ game }: { game: Invitation }) {
  const by = game.invited_by;
  const unasked = game.tournament ? t("tournament.tableReady") : t("inbox.rematch");
  return (
    <a class="tile" href={`/g/${game.id}`}>
      <Tile
        icon="people"
        title={by ? t("inbox.invited", { name: isolate(by.name) }) : unasked}
        details={game.tournament ? [summarise(game)] : [companyIn(game), summarise(game)]}
      />
    </a>
  );
}

/** For Home: the visitor's turns and invitations, live. */
export function Waiting() {
  const [all, setAll] = useRemembered("allWaiting", false);
  const games = [...turns.value, ...invitations.value];
  if (!games.length) return null;
  // Each kind has its own share, so that many turns hide no invitation.
  const most = all ? games.length : SHOWN;
  return (
    <section class="stack waiting" aria-label={t("inbox.title")}>
      <h2>{t("inbox.title")}</h2>
      <div class="unfinished">
        {turns.value.slice(0, most).map((game) => (
          <Turn key={game.id} game={game} />
        ))}
        {invitations.value.slice(0, most).map((game) => (
          <Invited key={game.id} game={game} />
        ))}
      </div>
      {Math.max(turns.value.length, invitations.value.length) > most && (
        <button type="button" class="button quiet" onClick={() => setAll(true)}>
          {t("common.more")}
        </button>
      )}
      <PushOffer games={games} />
    </section>
  );
}
