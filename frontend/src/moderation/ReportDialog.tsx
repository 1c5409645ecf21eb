import { useState } from "preact/hooks";
import { api, user } from "../api/client";
import type { Game } from "../api/types";
import { seatName } from "../game/seats";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { Dialog } from "../ui/Dialog";
import { Choice, submitted } from "../ui/Form";
import { ErrorNote } from "../ui/Status";
import { toast } from "../ui/Toast";

const REASONS = ["cheating", "stalling", "name", "other"] as const;

/** The seats of other humans. Offer the dialog only when there are some. */
export function reportableSeats(game: Game): number[] {
  if (game.mode !== "online") return [];
  return game.seats
    .filter((seat) => seat.user && seat.user !== user.value?.id)
    .map(({ seat }) => seat);
}

export function ReportDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const seats = reportableSeats(game);
  const [seat, setSeat] = useState(seats[0] ?? 0);
  const [reason, setReason] = useState<(typeof REASONS)[number]>("cheating");
  const { run, busy, error } = useAction();
  const send = submitted((field) =>
    run(async () => {
      await api.POST("/games/{id}/reports", {
        params: { path: { id: game.id } },
        body: { seat, reason, text: field("text") },
      });
      toast(t("report.sent"));
      onClose();
    }),
  );
  return (
    <Dialog title={t("report.title")} onClose={onClose}>
      <form class="stack" onSubmit={send}>
        <Choice
          legend={t("report.who")}
          options={seats}
          value={seat}
          onChange={setSeat}
          label={(option) => seatName(game, option)}
        />
        <Choice
          legend={t("report.why")}
          options={REASONS}
          value={reason}
          onChange={setReason}
          label={(option) => t(`report.reasons.${option}`)}
        />
        <label class="field">
          <span>{t("report.details")}</span>
          <textarea name="text" rows={3} maxLength={500} />
        </label>
        <p class="note">{t("report.note")}</p>
        <ErrorNote error={error} />
        <button type="submit" class="button primary" disabled={busy}>
          {t("report.send")}
        </button>
      </form>
    </Dialog>
  );
}
