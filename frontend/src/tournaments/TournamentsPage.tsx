import { api, user } from "../api/client";
import { dataOf } from "../api/http";
import type { OwnTournament } from "../api/types";
import { Empty, Sections } from "../history/Sections";
import { t } from "../i18n";
import { useTitle } from "../lib/router";
import { usePages } from "../ui/usePages";
import { TournamentTile } from "./TournamentTile";

export function TournamentsPage() {
  useTitle(t("tournament.list"));
  const { rows, list, footer } = usePages<OwnTournament, HTMLUListElement>(
    async (query) =>
      user.value
        ? dataOf(api.GET("/tournaments", { params: { query } }))
        : { results: [], next: null },
    user.value?.id,
  );
  return (
    <div class="page">
      <Sections />
      <div class="spread">
        <h1>{t("tournament.list")}</h1>
        <a class="button primary" href="/new/tournament">
          {t("tournament.new")}
        </a>
      </div>
      {rows?.length === 0 && <Empty text={t("tournament.none")} />}
      <ul class="unfinished" ref={list}>
        {rows?.map((own) => (
          <li key={own.id}>
            <TournamentTile own={own} />
          </li>
        ))}
      </ul>
      {footer}
    </div>
  );
}
