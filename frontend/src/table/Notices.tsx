import { useState } from "preact/hooks";
import { accountText } from "../account/text";
import { ban } from "../api/client";
import { catalogue } from "../i18n";
import { common } from "../i18n/common";
import { seatName } from "../lib/seats";
import { Icon } from "../ui/Icon";
import type { Session } from "./session";
import { tableText } from "./text";

export const noticeText = catalogue(
  {
    frozen: [
      "A moderator froze this table",
      "The clocks are stopped. Play goes on when the freeze is lifted.",
    ],
    away: "You are marked away, so a CPU is moving for you.",
    awayAndWaiting: "You are marked away. The table is waiting for you.",
    back: "I’m back",
    waiting: "Everyone is away. The game waits for someone to return.",
    unseated: "A CPU now plays your seat. You can keep watching.",
    loggedOut: "You are no longer logged in as this seat’s player.",
    handedMany: (seats: number) => `${seats} players are gone. CPUs took their seats.`,
    handed: {
      left: (cpu: string) => `A player left. ${cpu} took the seat.`,
      banned: (cpu: string) => `A player was banned. ${cpu} took the seat.`,
      erased: (cpu: string) => `A player deleted their account. ${cpu} took the seat.`,
      operator: (cpu: string) => `A moderator handed a seat to ${cpu}.`,
    },
  },
  {
    frozen: [
      "運営がこのテーブルを停止しました",
      "持ち時間も止まっています。解除されるとゲームを再開できます。",
    ],
    away: "離席中のため、CPUが代わりにプレイしています。",
    awayAndWaiting: "離席中です。戻るとゲームが再開します。",
    back: "席に戻る",
    waiting: "全員が離席中です。誰かが戻るまで待機します。",
    unseated: "あなたの席はCPUが引き継ぎました。観戦は続けられます。",
    loggedOut: "この席で続けるには、ログインし直してください。",
    handedMany: (seats) => `${seats}人が抜け、CPUが引き継ぎました。`,
    handed: {
      left: (cpu) => `プレイヤーが退出し、${cpu}が引き継ぎました。`,
      banned: (cpu) => `プレイヤーが利用停止になり、${cpu}が引き継ぎました。`,
      erased: (cpu) => `プレイヤーが退会し、${cpu}が引き継ぎました。`,
      operator: (cpu) => `運営の判断で、${cpu}が席を引き継ぎました。`,
    },
  },
);

function Dismissible({ children }: { children: string }) {
  const [shown, setShown] = useState(true);
  if (!shown) return null;
  return (
    <div class="notice">
      <p>{children}</p>
      <button
        type="button"
        class="button quiet"
        aria-label={common.value.close}
        onClick={() => setShown(false)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

export function LoggedOut() {
  return (
    <div class="notice">
      <p>{noticeText.value.loggedOut}</p>
      <a class="button primary" href="/account">
        {accountText.value.logIn}
      </a>
    </div>
  );
}

function Away({ session }: { session: Session }) {
  const t = noticeText.value;
  return (
    <div class="notice">
      <p>{session.game.value.waiting ? t.awayAndWaiting : t.away}</p>
      <button
        type="button"
        class="button primary"
        disabled={session.busy.value}
        onClick={() => session.request("join")}
      >
        {t.back}
      </button>
    </div>
  );
}

function MostUrgent({ session }: { session: Session }) {
  const t = noticeText.value;
  const game = session.game.value;
  if (session.unseated.value === "loggedOut") return <LoggedOut />;
  if (session.away.value) return <Away session={session} />;
  if (game.waiting) return <p class="notice">{t.waiting}</p>;
  if (session.unseated.value) return <Dismissible key="unseated">{t.unseated}</Dismissible>;
  const [first, ...more] = game.seats.flatMap(({ seat, left }) =>
    left ? t.handed[left](seatName(game, seat)) : [],
  );
  if (!first) return null;
  return (
    <Dismissible key={more.length}>
      {more.length ? t.handedMany(more.length + 1) : first}
    </Dismissible>
  );
}

/** What has happened to the table, apart from play. A phone has room for one notice. */
export function Notices({ session }: { session: Session }) {
  if (session.game.value.status !== "playing") return null;
  return (
    <div class="notices" aria-live="polite">
      <MostUrgent session={session} />
    </div>
  );
}

/** Always shown online; in other games, only when something is wrong. */
export function ConnectionBadge({ session }: { session: Session }) {
  const state = session.connection.value;
  if (ban.value) return null;
  const trouble = state === "offline" || state === "reconnecting";
  return (
    <span class="connection" role="status">
      {(trouble || session.game.value.mode === "online") && (
        <span class={`badge ${trouble ? "danger" : state === "live" ? "good" : ""}`}>
          {tableText.value.connections[state]}
        </span>
      )}
    </span>
  );
}
