import { LogInOffer } from "../account/LogInLink";
import { NameField, saveName } from "../account/NameForm";
import { user } from "../api/client";
import { seatName } from "../game/seats";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { navigate } from "../lib/router";
import { endInvitation } from "../people/invitations";
import { LoggedOut } from "../table/Notices";
import type { Session } from "../table/session";
import { ConfirmButton } from "../ui/Confirm";
import { submitted } from "../ui/Form";
import { GuardedButton } from "../ui/GuardedButton";
import { ErrorNote } from "../ui/Status";

function JoinForm({ session }: { session: Session }) {
  const { run, busy, error } = useAction();
  const game = session.game.value;
  const reader = user.value?.id ?? "";
  const held = game.seats.find(({ held_for }) => held_for === reader);
  const inviter = game.seats.find((seat) => seat.user && seat.user === held?.invited_by);
  const join = submitted((field) => run(() => saveName(field("name")).then(() => session.sit())));
  return (
    <form class="card stack" onSubmit={join}>
      {held && (
        <p>
          {inviter
            ? t("lobby.invitedYou", { who: seatName(game, inviter.seat) })
            : t("lobby.heldForYou")}
        </p>
      )}
      <NameField />
      <ErrorNote error={error} />
      <GuardedButton class="button primary large" busy={busy}>
        {t("lobby.join")}
      </GuardedButton>
      {held ? (
        <>
          <ConfirmButton
            label={t("lobby.decline")}
            warning={t("lobby.declineWarning")}
            action={() => endInvitation(game.id, reader).then(() => navigate("/"))}
          />
          {inviter && (
            <a class="button quiet" href={`/u/${inviter.user}`}>
              {t("lobby.inviterProfile")}
            </a>
          )}
        </>
      ) : (
        <LogInOffer note={t("account.haveAccount")} />
      )}
    </form>
  );
}

/** What a lobby offers someone who has no seat in it. */
export function Unseated({ session }: { session: Session }) {
  const { kicked, can_join } = session.game.value;
  if (session.loggedOut.value) return <LoggedOut />;
  if (can_join) return <JoinForm session={session} />;
  return (
    <>
      <div class="notice" role="alert">
        <p>{kicked ? t("lobby.removed") : t("lobby.spectating")}</p>
        <a class="button" href="/">
          {t("common.home")}
        </a>
      </div>
      {!kicked && <LogInOffer note={t("account.yourSeat")} />}
    </>
  );
}
