import { useState } from "preact/hooks";
import { streamingApi } from "../api/client";
import { download } from "../api/download";
import type { Game } from "../api/types";
import { seatName } from "../game/seats";
import { describeEnding, explainEnding } from "../game/story";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { useAction } from "../lib/async";
import { share } from "../lib/clipboard";
import { ReportDialog, reportableSeats } from "../moderation/ReportDialog";
import { Opponents } from "../people/Opponents";
import { RematchButton } from "../setup/RematchButton";
import { RulesInForce, summarise } from "../setup/Summary";
import { SoloChange } from "../standings/SoloChange";
import { StandingsButton } from "../tournaments/TableLobby";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { ErrorNote } from "../ui/Status";
import type { GameRecord } from "./record";

function Details({ game, onClose }: { game: Game; onClose: () => void }) {
  const people = game.mode === "pass_and_play" ? [] : game.seats.filter(({ user }) => user);
  return (
    <Dialog title={t("past.detailsTitle")} onClose={onClose}>
      <div class="stack">
        <div class="row">
          {people.map(({ seat, user }) => (
            <a key={seat} class="button" href={`/u/${user}`} data-seat={seat}>
              <bdi class="seat-dot truncate">{seatName(game, seat)}</bdi>
            </a>
          ))}
        </div>
        <Opponents game={game} />
        <p>
          {t(`terms.modes.${game.mode}`)} · {summarise(game)}
        </p>
        <RulesInForce rules={game.rules} />
      </div>
    </Dialog>
  );
}

export function GameHeader({ record, mayRematch }: { record: GameRecord; mayRematch: boolean }) {
  const { game, events } = record;
  const [dialog, setDialog] = useState<"details" | "report" | null>(null);
  const { run, error } = useAction();
  const close = () => setDialog(null);
  const why = explainEnding(game);
  const began = events[0]?.at;
  const action = (label: string, icon: IconName, press: () => void) => (
    <button type="button" class="button quiet" aria-label={label} title={label} onClick={press}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
  return (
    <header class="past-head">
      <div>
        <h1>{describeEnding(game)}</h1>
        <p class="note">
          {summarise(game)}
          {began && (
            <>
              {" · "}
              <time dateTime={began}>{formatDate(began)}</time>
            </>
          )}
        </p>
        {why && <p class="note">{why}</p>}
        <SoloChange game={game} />
      </div>
      <div class="past-actions">
        {action(t("past.share"), "share", () =>
          share(`${location.origin}/g/${game.id}`, t("table.replay")),
        )}
        {action(t("past.download"), "download", () =>
          run(() =>
            download(`liarsdice-${game.id}.json`, (options) =>
              streamingApi.GET("/games/{id}/export", {
                ...options,
                params: { path: { id: game.id } },
              }),
            ),
          ),
        )}
        {action(t("past.details"), "people", () => setDialog("details"))}
        {reportableSeats(game).length > 0 &&
          action(t("table.report"), "flag", () => setDialog("report"))}
        {mayRematch && !game.tournament && <RematchButton game={game} />}
        <StandingsButton game={game} />
      </div>
      <ErrorNote error={error} />
      {dialog === "details" && <Details game={game} onClose={close} />}
      {dialog === "report" && <ReportDialog game={game} onClose={close} />}
    </header>
  );
}
