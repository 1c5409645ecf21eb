import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { useAwake } from "../lib/awake";
import { path } from "../lib/router";
import { QrCode, RoomCode } from "../lobby/Invite";
import { Icon } from "../ui/Icon";
import type { LiveTournament } from "./live";
import { Stage } from "./Stage";
import { Entrants, Podium, Standings } from "./Standings";
import { Bye, TableCard } from "./Tables";

const PAGE_MS = 8000;
const ROWS = 10;
const NAMES = 27;

/** For a projector: nothing scrolls, and long lists turn their own pages. */
export function BigScreen({ live }: { live: LiveTournament }) {
  const shown = live.shown.value;
  const { status, standings, code, round, rounds, table_size } = shown;
  useAwake(true);
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  function pageOf<Item>(items: Item[], size: number): Item[] {
    const first = (turns % Math.max(1, Math.ceil(items.length / size))) * size;
    return items.slice(first, first + size);
  }
  const link = `${location.origin}/t/${code}`;
  const tables = shown.tables.filter((table) => table.round === round);
  const invitation = (
    <div class="screen-invite felt">
      <QrCode link={link} />
      <div>
        <RoomCode code={code} label={t("tournament.code")} />
        <p>{link}</p>
      </div>
    </div>
  );
  return (
    <div class="big-screen" data-status={status}>
      <Stage live={live} />
      {status === "playing" && round < rounds && invitation}
      <a class="button quiet" href={path.value} aria-label={t("common.close")}>
        <Icon name="close" />
      </a>
      <div class="card">
        {round ? (
          <Standings rows={pageOf(standings, ROWS)} />
        ) : (
          <div class="stack">
            <h2>{t("tournament.entrants", { count: standings.length })}</h2>
            <Entrants rows={pageOf(standings, NAMES)} />
          </div>
        )}
      </div>
      <div class="screen-side">
        {status === "open" && invitation}
        {status === "finished" && <Podium rows={standings} />}
        {status === "playing" && (
          <>
            <ul class="table-cards">
              {pageOf(tables, table_size > 4 ? 4 : 6).map((table) => (
                <TableCard key={table.game} table={table} of={shown} />
              ))}
            </ul>
            <Bye of={shown} round={round} />
          </>
        )}
      </div>
    </div>
  );
}
