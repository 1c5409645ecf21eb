import { api, user } from "../../api/client";
import { common } from "../../i18n/common";
import { terms } from "../../i18n/terms";
import { useLoad } from "../../lib/async";
import { useTitle } from "../../lib/router";
import type { Leader, Profile } from "../shapes";
import { Empty, Sections } from "./Sections";
import { listText } from "./text";
import { usePages } from "./usePages";

function Row({
  row,
}: {
  row: Pick<Leader, "rank" | "user" | "name" | "rating" | "games" | "provisional">;
}) {
  const t = listText.value;
  const own = row.user === user.value?.id;
  return (
    <tr data-own={own}>
      <td>
        <span class="rank" data-rank={row.rank}>
          {row.rank}
        </span>
      </td>
      <th scope="row">
        <a href={`/u/${row.user}`}>
          <bdi class="truncate">{row.name}</bdi>
          {own && <span class="badge good">{t.you}</span>}
        </a>
      </th>
      <td>
        <b>{row.rating}</b>
        <span class="provisional" title={row.provisional ? t.provisional : undefined}>
          {row.provisional && <span aria-hidden="true">?</span>}
          {row.provisional && <span class="sr-only">{t.provisional}</span>}
        </span>
      </td>
      <td>{row.games}</td>
    </tr>
  );
}

export function LeaderboardPage() {
  const t = listText.value;
  useTitle(common.value.leaderboard);
  const { rows, list, footer } = usePages<Leader, HTMLTableSectionElement>("/leaderboard");
  const member = user.value && !user.value.guest ? user.value.id : null;
  const { data: me } = useLoad(
    async () => (member ? api<Profile>("GET", `/users/${member}`) : null),
    [member],
  );
  const rank = me?.rating?.rank;
  const furtherDown = me?.rating && rank && !rows?.some((row) => row.user === me.id);
  return (
    <div class="page list-page">
      <h1>{common.value.leaderboard}</h1>
      <Sections />
      {rows?.length === 0 && <Empty text={t.noRatings} />}
      {!!rows?.length && (
        <div class="card leaderboard">
          <table class="data-table">
            <thead>
              <tr>
                <th scope="col">{t.rank}</th>
                <th scope="col">{t.player}</th>
                <th scope="col">{t.rating}</th>
                <th scope="col">{t.games}</th>
              </tr>
            </thead>
            <tbody ref={list}>
              {rows.map((row) => (
                <Row key={row.user} row={row} />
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
        <p class="note">{terms.value.sentences([t.howRated, t.provisionalNote])}</p>
        {!member && (
          <a class="button" href="/account">
            {t.register}
          </a>
        )}
      </div>
    </div>
  );
}
