import { useState } from "preact/hooks";
import { LogInLink } from "../account/LogInLink";
import { ban } from "../api/client";
import { seatName } from "../game/seats";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import type { Session } from "./session";

function Dismissible({ children }: { children: string }) {
  const [shown, setShown] = useState(true);
  if (!shown) return null;
  return (
    <div class="notice">
      <p>{children}</p>
      <button
        type="button"
        class="button quiet"
        aria-label={t("common.close")}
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
      <p>{t("notices.loggedOut")}</p>
      <LogInLink class="primary" />
    </div>
  );
}

function Away({ session }: { session: Session }) {
  return (
    <div class="notice">
      <p>{session.game.value.waiting ? t("notices.awayAndWaiting") : t("notices.away")}</p>
      <button
        type="button"
        class="button primary"
        disabled={session.busy.value}
        onClick={() => session.request("join")}
      >
        {t("notices.back")}
      </button>
    </div>
  );
}

function MostUrgent({ session }: { session: Session }) {
  const game = session.game.value;
  if (session.loggedOut.value) return <LoggedOut />;
  if (session.away.value) return <Away session={session} />;
  if (game.waiting) return <p class="notice">{t("notices.waiting")}</p>;
  const former = game.seats[game.my_former_seat ?? -1];
  if (former) {
    return (
      <Dismissible key="unseated">
        {former.left === "left" ? t("notices.unseated") : t("notices.removed")}
      </Dismissible>
    );
  }
  const [first, ...more] = game.seats.flatMap(({ seat, left }) =>
    left ? t(`notices.handed.${left}`, { cpu: seatName(game, seat) }) : [],
  );
  if (!first) return null;
  return (
    <Dismissible key={more.length}>
      {more.length ? t("notices.handedMany", { seats: more.length + 1 }) : first}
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
          {t(`table.connections.${state}`)}
        </span>
      )}
    </span>
  );
}
