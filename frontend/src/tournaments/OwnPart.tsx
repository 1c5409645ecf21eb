import { LogInOffer } from "../account/LogInLink";
import { NameField, saveName } from "../account/NameForm";
import { user } from "../api/client";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { useAwake } from "../lib/awake";
import { ConfirmButton } from "../ui/Confirm";
import { submitted } from "../ui/Form";
import { GuardedButton } from "../ui/GuardedButton";
import { ErrorNote } from "../ui/Status";
import type { LiveTournament } from "./live";
import type { Entrant } from "./Standings";

function EntryForm({ live }: { live: LiveTournament }) {
  const { run, busy, error } = useAction();
  const enter = submitted((field) =>
    run(() => saveName(field("name")).then(() => live.do("join"))),
  );
  return (
    <form class="card stack" onSubmit={enter}>
      {live.shown.value.status === "playing" && <p>{t("tournament.late")}</p>}
      <NameField />
      <ErrorNote error={error} />
      <GuardedButton class="button primary large" busy={busy}>
        {t("tournament.enter")}
      </GuardedButton>
      <LogInOffer note={t("account.haveAccount")} />
    </form>
  );
}

/** The reader's own row may be far down the standings. */
export function OwnResult({ rows }: { rows: Entrant[] }) {
  const own = rows.find((row) => row.user === user.value?.id);
  if (!own?.played && !own?.points) return null;
  return <h2>{t("tournament.ownStanding", { place: own.rank, points: own.points })}</h2>;
}

function Entered({ live, own }: { live: LiveTournament; own: Entrant }) {
  const { tables, byes, round, rounds, status } = live.shown.value;
  const table = tables.find(({ users, progress }) => progress && users.includes(own.user));
  const hasBye = byes.some((bye) => bye.round === round && bye.user === own.user);
  const waiting = round < rounds ? t("tournament.entered") : t("tournament.done");
  useAwake(status === "playing" && round < rounds); // A sleeping phone would miss its table.
  return (
    <section class="card stack" aria-label={t("terms.you")}>
      <OwnResult rows={[own]} />
      {hasBye && <p>{t("tournament.ownBye")}</p>}
      {!table && <p>{waiting}</p>}
      <div class="row">
        {table && (
          <a class="button primary large" href={`/g/${table.game}`}>
            {t("tournament.goToTable")}
          </a>
        )}
        <ConfirmButton
          class="quiet"
          label={t("tournament.leave")}
          warning={
            status === "open" ? t("tournament.withdrawWarning") : t("tournament.leaveWarning")
          }
          action={() => live.do("leave")}
        />
      </div>
    </section>
  );
}

/** What a tournament that is not over offers the reader as a player. */
export function OwnPart({ live }: { live: LiveTournament }) {
  const { standings, removed, round, rounds, organiser } = live.shown.value;
  const reader = user.value?.id ?? "";
  const own = standings.find((row) => row.user === reader);
  if (removed.includes(reader)) return <p class="notice">{t("tournament.youWereRemoved")}</p>;
  if (own?.status === "active") return <Entered live={live} own={own} />;
  if (round >= rounds) return null;
  if (!own && reader !== organiser) return <EntryForm live={live} />;
  const why = own?.status === "paused" ? t("tournament.youArePaused") : t("tournament.youLeft");
  return (
    <div class="card spread">
      <p role="status">{own ? why : t("tournament.notEntered")}</p>
      <ConfirmButton
        class={own ? "primary large" : ""}
        label={own ? t("notices.back") : t("tournament.playToo")}
        warning={null}
        action={() => live.do("join")}
      />
    </div>
  );
}
