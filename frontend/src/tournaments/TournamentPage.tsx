import { useEffect, useState } from "preact/hooks";
import { user } from "../api/client";
import { hasCode } from "../api/errors";
import type { Tournament } from "../api/types";
import { isolate } from "../game/seats";
import { t } from "../i18n";
import { useLoad } from "../lib/async";
import { path, query, useTitle } from "../lib/router";
import { Invite } from "../lobby/Invite";
import { RulesInForce } from "../setup/Summary";
import { describeClock } from "../slow/clock";
import { NotFound } from "../ui/NotFound";
import { Pending } from "../ui/Status";
import { BigScreen } from "./BigScreen";
import { findTournament } from "./finding";
import { isOver, LiveTournament } from "./live";
import { AgainButton, Controls } from "./Organiser";
import { OwnPart, OwnResult } from "./OwnPart";
import { CsvButton, Season } from "./Season";
import { Stage } from "./Stage";
import { Entrants, Podium, Standings } from "./Standings";
import { Tables } from "./Tables";
import "./tournaments.css";

function About({ shown }: { shown: Tournament }) {
  const { setup, rounds, table_size, preset } = shown;
  const facts = [
    t("tournament.roundCount", { count: rounds }),
    t("tournament.tablesOf", { count: table_size }),
    t(`terms.presets.${preset}`),
    t("terms.dice", { count: setup.dice }),
    setup.rules.penalty === "life" && t("terms.lives", { count: setup.lives ?? 0 }),
    describeClock(setup.turn_seconds ?? 0),
    setup.rated && !setup.hints ? t("lobby.rated") : t("lobby.casual"),
    setup.hints && t("lobby.hints"),
  ];
  return (
    <section class="card stack">
      <h2>{t("tournament.by", { name: isolate(shown.organiser_name) })}</h2>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      <details class="fold">
        <summary>{t("tournament.how")}</summary>
        <div class="stack">
          <p>{t("tournament.howPoints")}</p>
          <p>{t("tournament.howTies")}</p>
          <p>{t("tournament.howSeating")}</p>
          <p>{t("tournament.howAbsence")}</p>
          <p class="note">{t("tournament.seed", { seed: shown.seed })}</p>
        </div>
      </details>
      <details class="fold">
        <summary>{t("common.rules")}</summary>
        <RulesInForce rules={setup.rules} />
      </details>
    </section>
  );
}

function Overview({ live }: { live: LiveTournament }) {
  const shown = live.shown.value;
  const { code, name, status, round, rounds, standings, night, next_night } = shown;
  const [over, organising] = [isOver(shown), shown.organiser === user.value?.id];
  const invite = !over && round < rounds && (
    <Invite
      code={code}
      link={`${location.origin}/t/${code}`}
      label={t("tournament.code")}
      message={t("tournament.inviteText", { name, code })}
    />
  );
  const invitesFirst = organising && status === "open";
  return (
    <div class="page tournament">
      <div class="spread">
        <Stage live={live} />
        <div class="row">
          {over && organising && <AgainButton live={live} />}
          {next_night && (
            <a class="button primary" href={`/t/${next_night}`}>
              {t("tournament.nextNight")}
            </a>
          )}
          <a class="button screen-link" href={`${path.value}?view=screen`}>
            {t("tournament.bigScreen")}
          </a>
        </div>
      </div>
      {status === "finished" && <Podium rows={standings} />}
      {status === "finished" && <OwnResult rows={standings} />}
      {!over && (
        <div class="tournament-columns">
          {invitesFirst && invite}
          <div class="stack">
            {organising && <Controls live={live} />}
            <OwnPart live={live} />
          </div>
        </div>
      )}
      {round ? (
        <div class="tournament-columns">
          <section class="card stack" aria-label={t("tournament.standings")}>
            <div class="spread">
              <h2>{t("tournament.standings")}</h2>
              <CsvButton live={live} />
            </div>
            <Standings rows={standings} />
          </section>
          <Tables live={live} />
        </div>
      ) : (
        <section class="card stack">
          <h2>{t("tournament.entrants", { count: standings.length })}</h2>
          <Entrants rows={standings} />
        </section>
      )}
      {(night > 1 || next_night) && <Season live={live} />}
      <div class="tournament-columns">
        <About shown={shown} />
        {!invitesFirst && invite}
      </div>
    </div>
  );
}

function Opened({ opened }: { opened: Tournament }) {
  const [live] = useState(() => new LiveTournament(opened));
  useEffect(() => live.open(), [live]);
  useTitle(live.shown.value.name);
  const View = query.value.get("view") === "screen" ? BigScreen : Overview;
  return <View live={live} />;
}

/** `name` is the tournament's code or its id. */
export function TournamentPage({ name }: { name: string }) {
  const { data, ...loading } = useLoad(() => findTournament(name), [name]);
  if (hasCode(loading.error, "not_found")) return <NotFound help={t("tournament.notFound")} />;
  if (data) return <Opened opened={data} />;
  return (
    <div class="page narrow">
      <Pending {...loading} />
    </div>
  );
}
