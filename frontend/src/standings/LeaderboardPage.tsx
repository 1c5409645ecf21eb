import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { api, user } from "../api/client";
import { dataOf } from "../api/http";
import type { Leader, Profile, Schemas } from "../api/types";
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

type Ranked = Pick<Leader, "rank" | "user" | "name" | "rating" | "games" | "provisional">;

function Boards() {
  return (
    <Tabs
      label={t("common.leaderboard")}
      links={[
        ["/leaderboard", t("standings.tab")],
        ["/leaderboard/solo", t("solo.tab")],
        ["/bots", t("bots.leaderboard")],
      ]}
    />
  );
}

function Row({ row, bot = false }: { row: Ranked; bot?: boolean }) {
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

interface StandingsProps {
  rows: Ranked[] | undefined;
  list: RefObject<HTMLTableSectionElement | null>;
  /** The reader and their rating, for a row at the foot until the list reaches them. */
  me: Profile | null | undefined;
  rating: Profile["rating" | "solo_rating"] | undefined;
  bots?: boolean;
}

function Standings({ rows, list, me, rating, bots = false }: StandingsProps) {
  if (!rows?.length) return null;
  return (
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
        {me && rating?.rank && !rows.some((row) => row.user === me.id) && (
          <tfoot>
            <Row row={{ ...rating, rank: rating.rank, user: me.id, name: me.name }} />
          </tfoot>
        )}
      </table>
    </div>
  );
}

const useProfile = (id: string | null | undefined) =>
  useLoad(
    async () => (id ? dataOf(api.GET("/users/{id}", { params: { path: { id } } })) : null),
    [id],
  ).data;

export function SoloLeaderboardPage() {
  useTitle(t("solo.leaderboard"));
  const [anchors, setAnchors] = useState<Schemas["Anchor"][]>([]);
  const { rows, list, footer } = usePages<Ranked, HTMLTableSectionElement>(async (next) => {
    const query = { cursor: Number(next.cursor ?? 0) };
    const page = await dataOf(api.GET("/leaderboard/solo", { params: { query } }));
    setAnchors(page.anchors);
    return page;
  });
  const me = useProfile(user.value?.id);
  return (
    <div class="page list-page">
      <h1>{t("solo.leaderboard")}</h1>
      <Boards />
      <dl class="anchors">
        {anchors.map(({ level, rating }) => (
          <div key={level} class="card">
            <dt class="note">{t("setup.cpuLevel", { level: t(`terms.levels.${level}`) })}</dt>
            <dd>{rating}</dd>
          </div>
        ))}
      </dl>
      {rows?.length === 0 && <Empty text={t("standings.noRatings")} />}
      <Standings rows={rows} list={list} me={me} rating={me?.solo_rating} />
      {footer}
      <div class="spread">
        <p class="note">{joinSentences([t("solo.howRated"), t("solo.provisionalNote")])}</p>
        <a class="button" href="/new/computer">
          {t("home.computer")}
        </a>
      </div>
    </div>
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
  const me = useProfile(member);
  return (
    <div class="page list-page">
      <h1>{title}</h1>
      <Boards />
      {rows?.length === 0 && <Empty text={t(bots ? "bots.noRatings" : "standings.noRatings")} />}
      <Standings rows={rows} list={list} me={me} rating={me?.rating} bots={bots} />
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
