import { useState } from "preact/hooks";
import { api } from "../api/client";
import { dataOf } from "../api/http";
import { isolate } from "../game/seats";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { navigate } from "../lib/router";
import { ConfirmButton } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { submitted } from "../ui/Form";
import { GuardedButton } from "../ui/GuardedButton";
import { ErrorNote } from "../ui/Status";
import type { LiveTournament } from "./live";
import { PlanFields, planOf } from "./PlanFields";
import { Name } from "./Standings";

interface Props {
  live: LiveTournament;
}

function RemoveButton({ live }: Props) {
  const [open, setOpen] = useState(false);
  const { standings, organiser } = live.shown.value;
  // By name, so that no result moves a row from under a finger.
  const others = standings
    .filter((row) => row.user !== organiser)
    .sort((one, other) => one.name.localeCompare(other.name));
  return (
    <>
      <button type="button" class="button" disabled={!others.length} onClick={() => setOpen(true)}>
        {t("tournament.removePlayer")}
      </button>
      {open && (
        <Dialog title={t("tournament.removePlayer")} onClose={() => setOpen(false)}>
          <ul class="seat-list">
            {others.map((row) => (
              <li key={row.user}>
                <Name of={row} />
                <ConfirmButton
                  class="quiet"
                  label={t("lobby.kickWho", { who: isolate(row.name) })}
                  warning={t("tournament.removeWarning")}
                  action={() => live.remove(row.user).then(() => setOpen(false))}
                >
                  {t("lobby.kick")}
                </ConfirmButton>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

/** The organiser's controls, until the tournament is over. */
export function Controls({ live }: Props) {
  const { status, round, rounds, held, starts_at, standings, tables } = live.shown.value;
  const inPlay = tables.some((table) => table.status === "playing");
  const hasNextRound = round < rounds;
  return (
    <section class="card stack" aria-label={t("tournament.organising")}>
      <h2>{t("tournament.organising")}</h2>
      {held && inPlay && <p class="notice">{t("tournament.held")}</p>}
      <div class="row">
        {status === "open" && (
          <ConfirmButton
            class="primary large"
            label={t("tournament.start")}
            warning={t("tournament.startWarning", { count: standings.length })}
            disabled={standings.length < 2}
            action={() => live.do("start")}
          />
        )}
        {hasNextRound && (status === "playing" || starts_at) && (
          <ConfirmButton
            key={held}
            class={held ? "primary" : ""}
            label={held ? t("tournament.resume") : t("tournament.hold")}
            warning={null}
            action={() => live.do(held ? "resume" : "hold")}
          />
        )}
        <RemoveButton live={live} />
        {status === "playing" && hasNextRound && (
          <ConfirmButton
            key={`end ${round} ${inPlay}`}
            label={inPlay ? t("tournament.endAfterRound") : t("tournament.endNow")}
            warning={inPlay ? t("tournament.endAfterRoundWarning") : t("tournament.endWarning")}
            action={() => live.end(false)}
          />
        )}
        {inPlay && round > 1 && (
          <ConfirmButton
            label={t("tournament.endNow")}
            warning={t("tournament.endNowWarning")}
            action={() => live.end(true)}
          />
        )}
        <ConfirmButton
          class="quiet"
          label={t("tournament.cancel")}
          warning={t("tournament.cancelWarning")}
          refusal={t("tournament.keep")}
          action={() => live.do("cancel")}
        />
      </div>
    </section>
  );
}

export function AgainButton({ live }: Props) {
  const [open, setOpen] = useState(false);
  const { run, busy, error } = useAction();
  const create = submitted((field) =>
    run(async () => {
      const request = { params: live.params, body: planOf(field) };
      const { code } = await dataOf(api.POST("/tournaments/{id}/again", request));
      navigate(`/t/${code}`);
    }),
  );
  // The dialog outlasts the button, which goes as soon as there is a next night.
  return (
    <>
      {!live.shown.value.next_night && (
        <button type="button" class="button primary" onClick={() => setOpen(true)}>
          {t("tournament.again")}
        </button>
      )}
      {open && (
        <Dialog title={t("tournament.again")} onClose={() => setOpen(false)}>
          <form class="stack" onSubmit={create}>
            <p>{t("tournament.againNote")}</p>
            <PlanFields name={live.shown.value.name} />
            <ErrorNote error={error} />
            <GuardedButton class="button primary" busy={busy}>
              {t("tournament.create")}
            </GuardedButton>
          </form>
        </Dialog>
      )}
    </>
  );
}
