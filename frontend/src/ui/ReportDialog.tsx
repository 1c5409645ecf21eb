import { useState } from "preact/hooks";
import { api, user } from "../api/client";
import type { Game } from "../api/types";
import { catalogue } from "../i18n";
import { useAction } from "../lib/async";
import { seatName } from "../lib/seats";
import { Dialog } from "./Dialog";
import { Choice, submitted } from "./Form";
import { ErrorNote } from "./Status";
import { toast } from "./Toast";

const REASONS = ["cheating", "stalling", "name", "other"] as const;

const text = catalogue(
  {
    title: "Report a player",
    who: "Player",
    why: "Reason",
    reasons: { cheating: "Cheating", stalling: "Stalling", name: "Offensive name", other: "Other" },
    details: "What happened? (optional)",
    note: "Only moderators see reports. The player is not told who sent it.",
    send: "Send report",
    sent: "Thank you. A moderator will look at your report.",
  },
  {
    title: "プレイヤーを通報",
    who: "プレイヤー",
    why: "理由",
    reasons: { cheating: "不正行為", stalling: "遅延行為", name: "不適切な名前", other: "その他" },
    details: "詳しい状況（任意）",
    note: "通報の内容は運営だけが確認します。誰が通報したかは相手に伝わりません。",
    send: "通報する",
    sent: "通報を受け付けました。運営が内容を確認します。",
  },
);

/** The seats of other humans. Offer the dialog only when there are some. */
export function reportableSeats(game: Game): number[] {
  if (game.mode !== "online") return [];
  return game.seats
    .filter((seat) => seat.user && seat.user !== user.value?.id)
    .map(({ seat }) => seat);
}

export function ReportDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const t = text.value;
  const seats = reportableSeats(game);
  const [seat, setSeat] = useState(seats[0] ?? 0);
  const [reason, setReason] = useState<(typeof REASONS)[number]>("cheating");
  const { run, busy, error } = useAction();
  const send = submitted((field) =>
    run(async () => {
      await api("POST", `/games/${game.id}/reports`, { seat, reason, text: field("text") });
      toast(t.sent);
      onClose();
    }),
  );
  return (
    <Dialog title={t.title} onClose={onClose}>
      <form class="stack" onSubmit={send}>
        <Choice
          legend={t.who}
          options={seats}
          value={seat}
          onChange={setSeat}
          label={(option) => seatName(game, option)}
        />
        <Choice
          legend={t.why}
          options={REASONS}
          value={reason}
          onChange={setReason}
          label={(option) => t.reasons[option]}
        />
        <label class="field">
          <span>{t.details}</span>
          <textarea name="text" rows={3} maxLength={500} />
        </label>
        <p class="note">{t.note}</p>
        <ErrorNote error={error} />
        <button type="submit" class="button primary" disabled={busy}>
          {t.send}
        </button>
      </form>
    </Dialog>
  );
}
