import { useEffect } from "preact/hooks";
import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Game } from "../api/types";
import { isSoloRated } from "../game/seats";
import { t } from "../i18n";
import { signed } from "../i18n/format";
import { useLoad } from "../lib/async";

const POLL_MS = 1000;

interface Props {
  game: Game;
  /** Give the rating as it is now, which games that began after this one may have moved. */
  current?: boolean;
}

function Change({ game: { id }, current }: Props) {
  const { data, error, reload } = useLoad(
    () => dataOf(api.GET("/games/{id}/solo_rating", { params: { path: { id } } })),
    [id],
  );
  const change = data?.change;
  const isSettled = change || (data && !data.pending);
  useEffect(() => {
    // A worker rates the game a moment after its end.
    if (isSettled || !(data || error)) return;
    const timer = setTimeout(reload, error ? 5 * POLL_MS : POLL_MS);
    return () => clearTimeout(timer);
  }, [data, error]);
  if (isSettled && !change) return null;
  return (
    <p class="note solo-change" role="status">
      {t("solo.rating")} <b>{(current ? data?.rating : change?.rating) ?? "…"}</b>{" "}
      {change && (
        <span class={change.won ? "badge good" : "badge danger"}>{signed(change.change)}</span>
      )}
    </p>
  );
}

/** What a game that is over did to the reader's solo rating, if it was theirs and rated. */
export const SoloChange = (props: Props) =>
  isSoloRated(props.game) && props.game.result ? <Change {...props} /> : null;
