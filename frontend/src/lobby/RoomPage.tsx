import { useEffect } from "preact/hooks";
import { LogInOffer } from "../account/LogInLink";
import { NameField, saveName } from "../account/NameForm";
import { ApiError, hasCode } from "../api/errors";
import type { Game } from "../api/types";
import { t } from "../i18n";
import { useAction, useLoad } from "../lib/async";
import { navigate, useTitle } from "../lib/router";
import { summarise } from "../setup/Summary";
import { submitted } from "../ui/Form";
import { GuardedButton } from "../ui/GuardedButton";
import { NotFound } from "../ui/NotFound";
import { ErrorNote, Pending } from "../ui/Status";
import { RoomCode } from "./Invite";
import { findRoom, hasFreeSeat, joinRoom, tidyCode } from "./rooms";
import { SeatList } from "./SeatList";
import "./lobby.css";

interface Props {
  code: string;
  room: Game;
  reload: () => void;
}

function whyNoSeat(room: Game): string | null {
  const { kicked, status, can_join, closed } = room;
  if (kicked) return t("lobby.removed");
  if (status !== "lobby") return t("lobby.started");
  if (can_join) return null;
  if (closed) return t("lobby.closed");
  return hasFreeSeat(room) ? null : t("lobby.full");
}

function Invitation({ code, room, reload }: Props) {
  useTitle(t("lobby.room", { code }));
  const { run, busy, error } = useAction();
  useEffect(() => {
    // The room may have filled, started or closed while the invitation was open.
    if (error instanceof ApiError) reload();
  }, [error, reload]);
  const refusal = whyNoSeat(room);
  const join = submitted((field) =>
    run(async () => {
      await saveName(field("name"));
      navigate(await joinRoom(code, room), { replace: true });
    }),
  );
  return (
    <div class="page narrow invitation">
      <div class="felt invite-code">
        <h1>{t("lobby.joinRoom")}</h1>
        <RoomCode code={code} />
        <p>{summarise(room)}</p>
      </div>
      <form class="card stack" onSubmit={join}>
        {!refusal ? (
          <>
            <NameField />
            <ErrorNote error={error} />
            <GuardedButton class="button primary large" busy={busy}>
              {t("lobby.join")}
            </GuardedButton>
          </>
        ) : (
          <>
            <p class="notice">{refusal}</p>
            <a class="button primary large" href={`/g/${room.id}`}>
              {t("lobby.watch")}
            </a>
          </>
        )}
        <LogInOffer note={refusal ? t("account.yourSeat") : t("account.haveAccount")} />
        <SeatList game={room} />
      </form>
    </div>
  );
}

/** Where a join link leads. Someone already seated goes straight to the table. */
export function RoomPage({ code: inAddress }: { code: string }) {
  const code = tidyCode(new URLSearchParams(`code=${inAddress}`).get("code") ?? "") || "-";
  const { data: room, ...loading } = useLoad(() => findRoom(code), [code]);
  const seated = Boolean(room?.my_seats.length);
  useEffect(() => {
    if (seated) navigate(`/g/${room?.id}`, { replace: true });
  }, [seated, room?.id]);
  if (hasCode(loading.error, "not_found")) return <NotFound help={t("lobby.noRoom")} />;
  if (room && !seated) return <Invitation code={code} room={room} reload={loading.reload} />;
  return (
    <div class="page narrow">
      <Pending {...loading} />
    </div>
  );
}
