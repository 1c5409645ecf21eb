import { api, user } from "../api/client";
import { dataOf } from "../api/http";
import type { Summary } from "../api/types";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { turns } from "../inbox/inbox";
import { useLoad } from "../lib/async";
import { useRemembered } from "../lib/place";
import { seatFreed } from "../lobby/rooms";
import { companyIn, summarise } from "../setup/Summary";
import { ErrorNote } from "../ui/Status";
import { Tile } from "./Tile";

const SHOWN = 3;
// As many unfinished games as the server lets one player have.
const MOST = 100;

async function loadUnfinished() {
  if (!user.value) return null;
  await seatFreed();
  return dataOf(api.GET("/games", { params: { query: { resumable: true, limit: MOST } } }));
}

function describe(game: Summary): string[] {
  const waiting = game.status === "lobby" && game.code;
  return [
    waiting ? t("lobby.room", { code: waiting }) : companyIn(game),
    summarise(game),
    formatDate(game.updated_at),
  ];
}

/** The games in which the visitor still has a seat, the one played last coming first. */
export function Unfinished() {
  // A game that joins or leaves the visitor's turns may have begun or ended.
  const turnIds = turns.value.map(({ id }) => id).join();
  const { data: page, error, reload } = useLoad(loadUnfinished, [user.value?.id, turnIds]);
  const [all, setAll] = useRemembered("allUnfinished", false);
  if (error) {
    return (
      <section class="stack unfinished-failed">
        <h2>{t("home.unfinishedFailed")}</h2>
        <ErrorNote error={error} retry={reload} />
      </section>
    );
  }
  // Home shows the others first, as waiting for the visitor.
  const games = page?.results.filter(({ id }) => !turns.value.some((game) => game.id === id));
  if (!games?.length) return null;
  const shown = games.slice(0, all ? MOST : SHOWN);
  const described = shown.map((game) => describe(game).join());
  return (
    <>
      <div class="unfinished">
        {shown.map((game) => {
          const details = describe(game);
          const twins = described.filter((other) => other === details.join()).length > 1;
          if (twins) details.push(t("home.gameId", { id: game.id.slice(0, 6) }));
          return (
            <a key={game.id} class="tile" href={`/g/${game.id}`}>
              <Tile icon="play" title={t("home.continue")} details={details} />
            </a>
          );
        })}
      </div>
      {shown.length < games.length && (
        <button type="button" class="button quiet" onClick={() => setAll(true)}>
          {t("common.more")}
        </button>
      )}
    </>
  );
}
