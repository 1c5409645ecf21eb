import { api, streamingApi, user } from "../api/client";
import { download } from "../api/download";
import { dataOf } from "../api/http";
import type { Summary } from "../api/types";
import { isOver, isolate, listedSeat, seatName } from "../game/seats";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { useAction } from "../lib/async";
import { useTitle } from "../lib/router";
import { companyIn, summarise } from "../setup/Summary";
import { Icon, type IconName } from "../ui/Icon";
import { ErrorNote } from "../ui/Status";
import { usePages } from "../ui/usePages";
import { chosenFilters, Filters } from "./Filters";
import { Empty, Sections } from "./Sections";
import "./history.css";

const PAGE_SIZE = 20;
const MODE_ICONS: Record<Summary["mode"], IconName> = {
  computer: "lightning",
  pass_and_play: "phone",
  online: "people",
};

function GameRow({ game }: { game: Summary }) {
  const winner = game.status === "finished" && game.result !== "won" ? game.winner : null;
  const rated = game.rated && (game.result !== null || !isOver(game));
  const facts = [summarise(game)];
  const absentee = game.seats[winner ?? -1]?.stood_in_for;
  if (absentee && winner === listedSeat(game, user.value?.id)) {
    facts.push(t("story.standInWonForYou"));
  } else if (absentee) {
    facts.push(t("story.standInWon", { who: isolate(absentee) }));
  } else if (winner !== null && (game.seats.length > 2 || game.mode === "pass_and_play")) {
    facts.push(t("history.wonBy", { who: seatName(game, winner) }));
  }
  if (game.result && game.status === "abandoned") facts.push(t("history.statuses.abandoned"));
  return (
    <li>
      <a class="game-row" href={`/g/${game.id}`}>
        <span class="game-result" data-result={game.result ?? (isOver(game) ? "none" : "live")}>
          {game.result ? t(`history.results.${game.result}`) : t(`history.statuses.${game.status}`)}
        </span>
        <b class="game-company">{companyIn(game)}</b>
        <span class="game-facts note">{facts.join(" · ")}</span>
        <span class="game-mode note">
          <Icon name={MODE_ICONS[game.mode]} />
          {rated ? t("history.rated") : t(`terms.modes.${game.mode}`)}
        </span>
        <time class="game-date note" dateTime={game.created_at}>
          {formatDate(game.created_at)}
        </time>
      </a>
    </li>
  );
}

export function GamesPage() {
  useTitle(t("common.history"));
  const filters = chosenFilters();
  const filtered = Object.keys(filters).length > 0;
  const { rows, list, footer } = usePages<Summary, HTMLOListElement>(
    ({ cursor }) =>
      dataOf(api.GET("/games", { params: { query: { ...filters, cursor, limit: PAGE_SIZE } } })),
    JSON.stringify(filters),
  );
  const saveCsv = () =>
    download("liarsdice-games.csv", (options) =>
      streamingApi.GET("/games/export", { ...options, params: { query: filters } }),
    );
  const { run, busy, error } = useAction();
  return (
    <div class="page list-page">
      <div class="spread">
        <h1>{t("common.history")}</h1>
        <button
          type="button"
          class="button quiet"
          disabled={!rows?.length}
          aria-busy={busy}
          onClick={() => run(saveCsv)}
        >
          <Icon name="download" />
          {t("history.csv")}
        </button>
      </div>
      <Sections />
      <ErrorNote error={error} />
      <Filters />
      <p class="sr-only" role="status">
        {rows && t("history.shown", { games: rows.length })}
      </p>
      {rows?.length === 0 && (
        <Empty text={filtered ? t("history.noMatch") : t("history.noGames")}>
          <a class="button primary" href={filtered ? "/history" : "/"}>
            {filtered ? t("history.clear") : t("history.play")}
          </a>
        </Empty>
      )}
      {!!rows?.length && (
        <ol ref={list} class="card game-list">
          {rows.map((game) => (
            <GameRow key={game.id} game={game} />
          ))}
        </ol>
      )}
      {footer}
    </div>
  );
}
