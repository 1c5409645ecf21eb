import type { OwnTournament, Tournament } from "../api/types";
import { isolate } from "../game/seats";
import { Tile } from "../home/Tile";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { inbox } from "../inbox/inbox";

/** "Round 2 of 5", "Starts 8 Jan 2027, 19:00" or "Finished" */
export function describeStage(
  tournament: Pick<Tournament, "status" | "round" | "rounds" | "starts_at">,
): string {
  const { status, round, rounds, starts_at } = tournament;
  if (status === "playing") return t("tournament.roundOf", { round, rounds });
  if (status === "open" && starts_at)
    return t("tournament.starts", { time: formatDate(starts_at) });
  return t(`tournament.stages.${status}`);
}

export function TournamentTile({ own }: { own: OwnTournament }) {
  const isOver = own.status === "finished" || own.status === "cancelled";
  const facts = [
    describeStage(own),
    own.night > 1 && t("tournament.night", { night: own.night }),
    own.my_rank && t("replay.place", { place: own.my_rank }),
    own.organising && t("tournament.organising"),
    !isOver && own.my_status === "paused" && t("tournament.statuses.paused"),
  ];
  const when = isOver ? [formatDate(own.starts_at ?? own.created_at)] : [];
  return (
    <a class="tile" href={`/t/${own.code}`}>
      <Tile
        icon="crown"
        title={isolate(own.name)}
        details={[facts.filter(Boolean).join(" · "), ...when]}
      />
    </a>
  );
}

/** For Home: the visitor's tournaments that are not over. */
export function CurrentTournaments() {
  const tournaments = inbox.value?.tournaments;
  if (!tournaments?.length) return null;
  return (
    <section class="unfinished" aria-label={t("tournament.list")}>
      {tournaments.map((own) => (
        <TournamentTile key={own.id} own={own} />
      ))}
    </section>
  );
}
