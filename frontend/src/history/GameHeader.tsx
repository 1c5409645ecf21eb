import { useState } from "preact/hooks";
import type { Game } from "../api/types";
import { formatDate } from "../i18n";
import { terms } from "../i18n/terms";
import { useAction } from "../lib/async";
import { share } from "../lib/clipboard";
import { seatName } from "../lib/seats";
import { RulesInForce, summarise } from "../setup/Summary";
import { rematch } from "../setup/start";
import { tableText } from "../table/text";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { ReportDialog, reportableSeats } from "../ui/ReportDialog";
import { ErrorNote } from "../ui/Status";
import { download } from "./download";
import type { GameRecord } from "./record";
import { describeEnding } from "./replay/narrate";
import { pastText } from "./text";

function Details({ game, onClose }: { game: Game; onClose: () => void }) {
  const t = pastText.value;
  const people = game.mode === "pass_and_play" ? [] : game.seats.filter(({ user }) => user);
  return (
    <Dialog title={t.detailsTitle} onClose={onClose}>
      <div class="stack">
        <div class="row">
          {people.map(({ seat, user }) => (
            <a key={seat} class="button" href={`/u/${user}`} data-seat={seat}>
              <bdi class="seat-dot truncate">{seatName(game, seat)}</bdi>
            </a>
          ))}
        </div>
        <p>
          {terms.value.modes[game.mode]} · {summarise(game)}
        </p>
        <RulesInForce rules={game.rules} />
      </div>
    </Dialog>
  );
}

export function GameHeader({ record, mayRematch }: { record: GameRecord; mayRematch: boolean }) {
  const t = pastText.value;
  const table = tableText.value;
  const { game, events } = record;
  const [dialog, setDialog] = useState<"details" | "report" | null>(null);
  const { run, busy, error } = useAction();
  const close = () => setDialog(null);
  const why = game.status === "voided" ? table.voidedNote : table.endings[game.ended ?? ""];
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
      </div>
      <div class="past-actions">
        {action(t.share, "share", () => share(`${location.origin}/g/${game.id}`, table.replay))}
        {action(t.download, "download", () =>
          run(() => download(`/games/${game.id}/export`, `liarsdice-${game.id}.json`)),
        )}
        {action(t.details, "people", () => setDialog("details"))}
        {reportableSeats(game).length > 0 &&
          action(table.report, "flag", () => setDialog("report"))}
        {mayRematch && (
          <button
            type="button"
            class="button"
            aria-busy={busy}
            onClick={() => run(() => rematch(game))}
          >
            {game.rematch && game.mode === "online" ? table.joinRematch : table.rematch}
          </button>
        )}
      </div>
      <ErrorNote error={error} />
      {dialog === "details" && <Details game={game} onClose={close} />}
      {dialog === "report" && <ReportDialog game={game} onClose={close} />}
    </header>
  );
}
