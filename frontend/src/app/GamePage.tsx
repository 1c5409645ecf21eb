import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/client";
import { hasCode } from "../api/errors";
import { dataOf } from "../api/http";
import type { Game } from "../api/types";
import { isOver } from "../game/seats";
import { t } from "../i18n";
import { useLoad } from "../lib/async";
import { query } from "../lib/router";
import { Lobby } from "../lobby/Lobby";
import { Missed } from "../slow/Missed";
import { Session } from "../table/session";
import { Table } from "../table/Table";
import { TableLobby } from "../tournaments/TableLobby";
import { useUsher } from "../tournaments/usher";
import { NotFound } from "../ui/NotFound";
import { Pending } from "../ui/Status";
import { PastGamePage } from "./lazyPages";

function LiveGame({ opened }: { opened: Game }) {
  const [session] = useState(() => new Session(opened));
  useEffect(() => session.open(), [session]);
  useUsher(session);
  const Waiting = opened.tournament ? TableLobby : Lobby;
  return (
    <>
      {session.game.value.status === "lobby" ? (
        <Waiting session={session} />
      ) : (
        <Table session={session} />
      )}
      {session.game.value.slow && session.game.value.round && <Missed game={session.game.value} />}
      <p class="sr-only announcer" aria-live="polite">
        {session.announcement}
      </p>
    </>
  );
}

export function GamePage({ id }: { id: string }) {
  // A game that ends on screen keeps its table until a link asks for a view of it.
  const ended = useRef<Game | null>(null);
  const { data: game, ...loading } = useLoad(
    async () => ended.current ?? dataOf(api.GET("/games/{id}", { params: { path: { id } } })),
    [id, query.value],
  );
  if (game && isOver(game)) ended.current = game;
  if (hasCode(loading.error, "not_found")) return <NotFound help={t("table.gone")} />;
  if (!game) {
    return (
      <div class="page narrow">
        <Pending {...loading} />
      </div>
    );
  }
  return ended.current ? <PastGamePage game={game} /> : <LiveGame opened={game} />;
}
