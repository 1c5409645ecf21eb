import { api, user } from "../api/client";
import { dataOf } from "../api/http";
import type { Leader } from "../api/types";
import { labelled } from "../bots/name";
import { OnlineBots } from "../bots/OnlineBots";
import { Empty } from "../history/Sections";
import { t } from "../i18n";
import { joinSentences } from "../i18n/format";
import { useLoad } from "../lib/async";
import { useTitle } from "../lib/router";
import { Tabs } from "../ui/Tabs";
import { usePages } from "../ui/usePages";
import "./leaderboard.css";

function Boards() {
  return (
    <Tabs
      label={t("common.leaderboard")}
      links={[
        ["/leaderboard", t("standings.tab")],
        ["/bots", t("bots.leaderboard")],
      ]}
    />
  );
}

function Row({
  row,
  bot = false,
}: {
  bot?: boolean;
  row: Pick<Leader, "rank" | "user" | "name" | "rating" | "games" | "provisional">;
}) {
  const own = row.user === user.value?.id;
  return (
    <tr data-own={own}>
      <td>
        <span class="rank" data-medal={row.provisional ? undefined : row.rank}>
          {row.rank}
        </span>
      </td>
      <th scope="row">
        <a href={`/u/${row.user}`}>
          <bdi class="truncate">{labelled(row.name, bot)}</bdi>
          {own && <span class="badge good">{t("standings.you")}</span>}
        </a>
      </th>
      <td>
        <b>{row.rating}</b>
        <span class="provisional" title={row.provisional ? t("standings.provisional") : undefined}>
          {row.provisional && <span aria-hidden="true">?</span>}
          {row.provisional && <span class="sr-only">{t("standings.provisional")}</span>}
        </span>
      </td>
      <td>{row.games}</td>
    </tr>
  );
}

export function LeaderboardPage({ bots = false }) {
  const title = t(bots ? "bots.leaderboardTitle" : "common.leaderboard");
  useTitle(title);
  const { rows, list, footer } = usePages<Leader, HTMLTableSectionElement>(
    ({ after }) => dataOf(api.GET("/leaderboard", { params: { query: { after, bots } } })),
    String(bots),
  );
  const member = user.value && !user.value.guest && !bots ? user.value.id : null;
  const { data: me } = useLoad(
    async () =>
      member ? dataOf(api.GET("/users/{id}", { params: { path: { id: member } } })) : null,
    [member],
  );
  const rank = me?.rating?.rank;
  const furtherDown = me?.rating && rank && !rows?.some((row) => row.user === me.id);
  return (
    <div class="page list-page">
      <h1>{title}</h1>
      <Boards />
      {rows?.length === 0 && <Empty text={t(bots ? "bots.noRatings" : "standings.noRatings")} />}
      {!!rows?.length && (
        <div class="card leaderboard">
          <table class="data-table">
            <thead>
              <tr>
                <th scope="col">{t("standings.rank")}</th>
                <th scope="col">{t("standings.player")}</th>
                <th scope="col">{t("standings.rating")}</th>
                <th scope="col">{t("standings.games")}</th>
              </tr>
            </thead>
            <tbody ref={list}>
              {rows.map((row) => (
                <Row key={row.user} row={row} bot={bots} />
              ))}
            </tbody>
            {furtherDown && me.rating && (
              <tfoot>
                <Row row={{ ...me.rating, rank, user: me.id, name: me.name }} />
              </tfoot>
            )}
          </table>
        </div>
      )}
      {footer}
      <div class="spread">
        <p class="note">
          {joinSentences([
            t(bots ? "bots.howRated" : "standings.howRated"),
            t("standings.provisionalNote"),
          ])}
        </p>
        {!member && !bots && (
          <a class="button" href="/account">
            {t("standings.register")}
          </a>
        )}
      </div>
      {bots && <OnlineBots />}
    </div>
  );
}
