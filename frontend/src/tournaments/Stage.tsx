import { t } from "../i18n";
import { Countdown } from "../table/Countdown";
import { isOver, type LiveTournament } from "./live";
import { describeStage } from "./TournamentTile";

function Next({ live }: { live: LiveTournament }) {
  const shown = live.shown.value;
  const { status, ended, held, next_round_at, starts_at } = shown;
  if (isOver(shown)) return ended && ended !== "played" ? t(`tournament.endings.${ended}`) : null;
  const playing = shown.tables.filter((table) => table.status === "playing").length;
  if (playing) return t("tournament.tablesPlaying", { count: playing });
  if (held) return t("tournament.held");
  if (next_round_at) {
    return (
      <>
        {status === "open" ? t("lobby.startsIn") : t("tournament.nextRoundIn")}{" "}
        <Countdown session={live} to={next_round_at} />
      </>
    );
  }
  return status === "open" && !starts_at ? t("tournament.awaitsStart") : t("tournament.needsTwo");
}

/** The tournament's name, where it stands, and what comes next. */
export function Stage({ live }: { live: LiveTournament }) {
  const shown = live.shown.value;
  return (
    <header class="tournament-stage">
      <h1>
        <bdi>{shown.name}</bdi>
      </h1>
      <p>
        <b aria-live="polite">{describeStage(shown)}</b>
        <span>
          <Next live={live} />
        </span>
        <span role="status">
          {live.interrupted.value && (
            <span class="badge danger">{t("table.connections.reconnecting")}</span>
          )}
        </span>
      </p>
    </header>
  );
}
