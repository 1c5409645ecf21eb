import { useState } from "preact/hooks";
import { api, user } from "../api/client";
import { dataOf } from "../api/http";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { range } from "../lib/range";
import { navigate, path, useTitle } from "../lib/router";
import { requestBody, type Setup, usualSetup } from "../setup/model";
import { RatingFields, RulesFields } from "../setup/SetupFields";
import { LIVE } from "../slow/ClockFields";
import { Choice, Field, submitted } from "../ui/Form";
import { GuardedButton } from "../ui/GuardedButton";
import { Icon } from "../ui/Icon";
import { ErrorNote } from "../ui/Status";
import { PlanFields, planOf } from "./PlanFields";

const MOST_ROUNDS = 20;

function Form() {
  const [setup, setSetup] = useState<Setup>(() => ({
    ...usualSetup("online"),
    turn_seconds: 30,
    listed: false,
  }));
  const { run, busy, error } = useAction();
  const create = submitted((field) =>
    run(async () => {
      const size = { rounds: Number(field("rounds")), table_size: setup.seats };
      const body = { ...planOf(field), ...size, setup: requestBody(setup) };
      const { code } = await dataOf(api.POST("/tournaments", { body }));
      navigate(`/t/${code}`, { replace: true });
    }),
  );
  return (
    <form class="card stack" onSubmit={create}>
      <PlanFields />
      <div class="setup-grid">
        <Field
          label={t("tournament.rounds")}
          name="rounds"
          type="number"
          defaultValue="3"
          min={1}
          max={MOST_ROUNDS}
          required
        />
        <Choice
          legend={t("tournament.tableSize")}
          options={range(2, 6)}
          value={setup.seats}
          note={t("tournament.tableSizeNote")}
          onChange={(seats) => setSetup({ ...setup, seats })}
        />
        <Choice
          legend={t("setup.dice")}
          options={range(1, 5)}
          value={setup.dice}
          onChange={(dice) => setSetup({ ...setup, dice })}
        />
        <Choice
          legend={t("setup.clock")}
          options={LIVE.clocks}
          value={setup.turn_seconds}
          onChange={(turn_seconds) => setSetup({ ...setup, turn_seconds })}
        />
        <RatingFields setup={setup} onChange={setSetup} />
      </div>
      <RulesFields setup={setup} onChange={setSetup} />
      <div class="form-actions">
        <ErrorNote error={error} />
        <GuardedButton class="button primary large" busy={busy}>
          {t("tournament.create")}
          <Icon name="arrow" />
        </GuardedButton>
      </div>
    </form>
  );
}

export function NewTournamentPage() {
  useTitle(t("tournament.new"));
  return (
    <div class="page narrow">
      <h1>{t("tournament.new")}</h1>
      <p class="lead">{t("tournament.pitch")}</p>
      {user.value && !user.value.guest ? (
        <Form />
      ) : (
        <div class="card spread">
          <p>{t("tournament.needsAccount")}</p>
          <a class="button primary" href={`/account?next=${encodeURIComponent(path.value)}`}>
            {t("tournament.getAccount")}
          </a>
        </div>
      )}
    </div>
  );
}
