import { useState } from "preact/hooks";
import { api, user } from "../api/client";
import { dataOf } from "../api/http";
import type { Tournament, TournamentTable } from "../api/types";
import { isolate } from "../game/seats";
import { t } from "../i18n";
import { useLoad } from "../lib/async";
import { range } from "../lib/range";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Status";
import type { LiveTournament } from "./live";
import { Name } from "./Standings";

function stageOf({ status, progress }: TournamentTable) {
  if (status !== "playing") return status;
  if (!progress) return "scored"; // The result is on its way.
  if (progress.frozen) return "frozen";
  return progress.round ? "playing" : "waiting";
}

/** How one player at a table stands: their dice while it plays, and their points after. */
function Fortune({ table, seat }: { table: TournamentTable; seat: number }) {
  const { places, points, progress } = table;
  if (places && points) {
    return places[seat] ? <b>+{points[seat]}</b> : <span>{t("tournament.absent")}</span>;
  }
  if (!progress) return null;
  const [dice = 0, lives] = [progress.dice[seat], progress.lives?.[seat]];
  if (!dice) return <span>{t("tournament.out")}</span>;
  if (!progress.present[seat]) {
    return <span>{progress.round ? t("tournament.away") : t("lobby.toCome")}</span>;
  }
  const label = lives ? t("terms.lives", { count: lives }) : t("terms.dice", { count: dice });
  return (
    <span class="dice-left" role="img" aria-label={label}>
      {range(1, lives ?? dice).map((each) =>
        lives ? <Icon key={each} name="heart" /> : <i key={each} />,
      )}
    </span>
  );
}

export function TableCard({ table, of }: { table: TournamentTable; of: Tournament }) {
  const stage = stageOf(table);
  const isOwn = table.users.includes(user.value?.id ?? "");
  const title = t("tournament.table", { number: table.number });
  const live = isOwn ? t("tournament.goToTable") : t("lobby.watch");
  const link = table.progress ? live : t("table.replay");
  const bySeat = table.users.map((id, seat) => ({ id, seat, points: table.points?.[seat] ?? 0 }));
  return (
    <li class="table-card" aria-current={isOwn || undefined}>
      <div class="spread">
        <h3>{title}</h3>
        <span class={`badge ${stage === "playing" ? "good" : ""}`}>
          {t(`tournament.tableStages.${stage}`)}
        </span>
      </div>
      <ul class="table-players">
        {bySeat
          .sort((one, other) => other.points - one.points)
          .map(({ id, seat }) => {
            const entrant = of.standings.find((row) => row.user === id);
            return (
              <li key={id}>
                <Name of={entrant ?? { name: t("tournament.removedPlayer"), bot: false }} />
                <Fortune table={table} seat={seat} />
              </li>
            );
          })}
      </ul>
      <a class="button" href={`/g/${table.game}`} aria-label={`${link}: ${title}`}>
        {link}
      </a>
    </li>
  );
}

export function Bye({ of, round }: { of: Tournament; round: number }) {
  const id = of.byes.find((bye) => bye.round === round)?.user;
  const name = of.standings.find((row) => row.user === id)?.name;
  return name ? <p class="note">{t("tournament.bye", { name: isolate(name) })}</p> : null;
}

/** The latest round's tables, live, or those of an earlier round. */
export function Tables({ live }: { live: LiveTournament }) {
  const shown = live.shown.value;
  const [earlier, setEarlier] = useState<number | null>(null);
  const round = earlier ?? shown.round;
  const { data: whole, ...loading } = useLoad(
    async () => (earlier ? dataOf(api.GET("/tournaments/{id}", { params: live.params })) : null),
    [earlier],
  );
  const tables = (earlier ? whole : shown)?.tables.filter((table) => table.round === round);
  return (
    <section class="card stack" aria-label={t("tournament.tables")}>
      <div class="spread">
        <h2>{t("tournament.tables")}</h2>
        {shown.round > 1 && (
          <label class="field">
            <select
              aria-label={t("tournament.whichRound")}
              value={round}
              onChange={({ currentTarget: { value } }) =>
                setEarlier(Number(value) < shown.round ? Number(value) : null)
              }
            >
              {range(1, shown.round).map((number) => (
                <option key={number} value={number}>
                  {t("tournament.round", { round: number })}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <Bye of={shown} round={round} />
      {tables?.length ? (
        <ul class="table-cards">
          {tables.map((table) => (
            <TableCard key={table.game} table={table} of={shown} />
          ))}
        </ul>
      ) : (
        <Pending {...loading} />
      )}
    </section>
  );
}
