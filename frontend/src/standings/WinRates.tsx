import type { Profile } from "../api/types";
import { t } from "../i18n";
import { formatRate } from "../i18n/format";
import { percent } from "../lib/percent";
import "./profile.css";

export function Bar({ rate }: { rate: number | null }) {
  return (
    <dd class="preset-rate">
      <span>
        <i style={{ width: percent(rate ?? 0) }} />
      </span>
      <b>{formatRate(rate)}</b>
    </dd>
  );
}

interface Props<Row> {
  title: string;
  rows: Row[];
  label: (row: Row) => string;
  /** How many games it takes for a row to get its rate, and not only its count. */
  least?: number;
}

export function WinRates<Row extends Pick<Profile, "games" | "wins" | "win_rate">>(
  props: Props<Row>,
) {
  const { title, rows, label, least = 1 } = props;
  if (!rows.length) return null;
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <dl class="preset-rates">
        {rows.map((row) => (
          <div key={label(row)}>
            <dt>{label(row)}</dt>
            <dd class="note">{t("standings.ofGames", row)}</dd>
            {row.games >= least && <Bar rate={row.win_rate} />}
          </div>
        ))}
      </dl>
    </section>
  );
}
