import { useEffect } from "preact/hooks";
import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Game } from "../api/types";
import { isSoloRated } from "../game/seats";
import { t } from "../i18n";
import { signed } from "../i18n/format";
import { useLoad } from "../lib/async";

const POLL_MS = 1000;

function Change({ id }: { id: string }) {
  const { data, error, reload } = useLoad(
    () => dataOf(api.GET("/games/{id}/solo_rating", { params: { path: { id } } })),
    [id],
  );
  const change = data?.change;
  useEffect(() => {
    // A worker rates the game a moment after its end.
    if (change || !(data || error)) return;
    const timer = setTimeout(reload, error ? 5 * POLL_MS : POLL_MS);
    return () => clearTimeout(timer);
  }, [data, error]);
  return (
    <p class="note solo-change" role="status">
      {t("solo.rating")} <b>{change?.rating ?? "…"}</b>{" "}
      {change && (
        <span class={change.won ? "badge good" : "badge danger"}>{signed(change.change)}</span>
      )}
    </p>
  );
}

/** What a game that is over did to the reader's solo rating, if it was theirs and rated. */
export const SoloChange = ({ game }: { game: Game }) =>
  isSoloRated(game) && game.result ? <Change id={game.id} /> : null;
