import { api, streamingApi } from "../api/client";
import { download } from "../api/download";
import { dataOf } from "../api/http";
import { t } from "../i18n";
import { useAction, useLoad } from "../lib/async";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Status";
import { complain } from "../ui/Toast";
import { isOver, type LiveTournament } from "./live";
import { Ranking } from "./Standings";

export function CsvButton({ live, season = false }: { live: LiveTournament; season?: boolean }) {
  const { run, busy } = useAction();
  const name = `liarsdice-${season ? "season" : "tournament"}-${live.shown.value.code}.csv`;
  const params = { ...live.params, query: { season } };
  const save = () =>
    download(name, (options) =>
      streamingApi.GET("/tournaments/{id}/export", { ...options, params }),
    );
  return (
    <button
      type="button"
      class="button"
      aria-busy={busy}
      onClick={() => run(() => save().catch(complain))}
    >
      <Icon name="download" />
      {t("tournament.csv")}
    </button>
  );
}

export function Season({ live }: { live: LiveTournament }) {
  const shown = live.shown.value;
  const { data: season, ...loading } = useLoad(
    () => dataOf(api.GET("/tournaments/{id}/season", { params: live.params })),
    [isOver(shown) && shown.version],
  );
  return (
    <section class="card stack" aria-label={t("tournament.season")}>
      <div class="spread">
        <h2>{t("tournament.season")}</h2>
        <CsvButton live={live} season />
      </div>
      {season ? (
        <>
          <p class="note">{t("tournament.seasonNote")}</p>
          <div class="row">
            {season.nights.map(({ id, code, night }) => (
              <a
                key={id}
                class={`button ${id === shown.id ? "primary" : ""}`}
                href={`/t/${code}`}
                aria-current={id === shown.id ? "page" : undefined}
              >
                {t("tournament.night", { night })}
              </a>
            ))}
          </div>
          <Ranking
            rows={season.standings}
            columns={[
              [t("tournament.nightsWon"), (row) => row.nights_won],
              [t("tournament.nights"), (row) => row.nights],
            ]}
          />
        </>
      ) : (
        <Pending {...loading} />
      )}
    </section>
  );
}
