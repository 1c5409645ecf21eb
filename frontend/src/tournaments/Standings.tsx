import type { ComponentChildren } from "preact";
import { user } from "../api/client";
import type { Tournament } from "../api/types";
import { labelled } from "../bots/name";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";

export type Entrant = Tournament["standings"][number];

const PODIUM = 3;
// So many may share a step before the rest are only counted.
const MOST_ON_A_STEP = 3;

export const Name = ({ of }: { of: Pick<Entrant, "name" | "bot"> }) => (
  <bdi>{labelled(of.name, of.bot)}</bdi>
);

interface Props<Row> {
  rows: Row[];
  /** The headings and values of the columns after the points. Narrow screens drop the last. */
  columns: [string, (row: Row) => number][];
  after?: (row: Row) => ComponentChildren;
}

/** A night's or a season's table. */
export function Ranking<Row extends Pick<Entrant, "user" | "name" | "bot" | "rank" | "points">>({
  rows,
  columns,
  after,
}: Props<Row>) {
  return (
    <table class="data-table ranking">
      <thead>
        <tr>
          <th scope="col">{t("tournament.rank")}</th>
          <th scope="col">{t("tournament.player")}</th>
          {[t("tournament.points"), ...columns.map(([heading]) => heading)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.user} aria-current={row.user === user.value?.id || undefined}>
            <td>{row.rank}</td>
            <th scope="row">
              <Name of={row} /> {after?.(row)}
            </th>
            <td>{row.points}</td>
            {columns.map(([heading, value]) => (
              <td key={heading}>{value(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Entrants({ rows }: { rows: Entrant[] }) {
  if (!rows.length) return <p class="note">{t("tournament.nobody")}</p>;
  return (
    <ul class="entrants">
      {rows.map((row) => (
        <li key={row.user} aria-current={row.user === user.value?.id || undefined}>
          <Name of={row} />
        </li>
      ))}
    </ul>
  );
}

export function Standings({ rows }: { rows: Entrant[] }) {
  return (
    <Ranking
      rows={rows}
      columns={[
        [t("tournament.wins"), (row) => row.wins],
        [t("tournament.opposition"), (row) => Math.round(row.opposition * 10) / 10],
      ]}
      after={({ status }) =>
        (status === "paused" || status === "left") && (
          <span class="badge">{t(`tournament.statuses.${status}`)}</span>
        )
      }
    />
  );
}

export function Podium({ rows }: { rows: Entrant[] }) {
  const placed = rows.filter((row) => row.rank <= PODIUM && (row.played || row.points));
  if (!placed.length) return null;
  return (
    <ol class="podium felt" aria-label={t("tournament.podium")}>
      {[...new Set(placed.map(({ rank }) => rank))].map((rank) => {
        const step = placed.filter((row) => row.rank === rank);
        return (
          <li key={rank} data-rank={rank}>
            {rank === 1 && <Icon name="crown" />}
            {step.slice(0, MOST_ON_A_STEP).map((row) => (
              <Name key={row.user} of={row} />
            ))}
            {step.length > MOST_ON_A_STEP && <span>+{step.length - MOST_ON_A_STEP}</span>}
            <p>
              <b>{t("replay.place", { place: rank })}</b>
              {t("tournament.pointsOf", { points: step[0]?.points ?? 0 })}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
