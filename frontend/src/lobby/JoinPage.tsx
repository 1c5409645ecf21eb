import { useRef } from "preact/hooks";
import { NameField, saveName } from "../account/NameForm";
import { api } from "../api/client";
import { dataOf } from "../api/http";
import { labelled } from "../bots/name";
import { t } from "../i18n";
import { useAction, useLoad } from "../lib/async";
import { navigate, useTitle } from "../lib/router";
import { NEWEST_RULES } from "../rules/options";
import { summarise } from "../setup/Summary";
import { findTournament, tournamentIn } from "../tournaments/finding";
import { Field, submitted } from "../ui/Form";
import { GuardedButton } from "../ui/GuardedButton";
import { ErrorNote, Pending } from "../ui/Status";
import { findRoom, joinRoom, tidyCode } from "./rooms";
import "./lobby.css";

function OpenRooms({ busy, onJoin }: { busy: boolean; onJoin: (code: string) => void }) {
  const { data, ...loading } = useLoad(
    () => dataOf(api.GET("/rooms", { params: { query: NEWEST_RULES } })),
    [],
  );
  return (
    <section class="stack">
      <div class="spread">
        <h2>{t("lobby.openRooms")}</h2>
        <button type="button" class="button quiet" onClick={loading.reload}>
          {t("lobby.refresh")}
        </button>
      </div>
      {!data && <Pending {...loading} />}
      {data?.results.length === 0 && (
        <div class="notice plain">
          <p>{t("lobby.noOpenRooms")}</p>
          <a class="button" href="/new/room">
            {t("lobby.create")}
          </a>
        </div>
      )}
      {data?.results.map((room) => {
        const people = room.seats.filter(({ kind }) => kind === "human");
        return (
          <GuardedButton
            key={room.id}
            class="tile open-room"
            busy={busy}
            onPress={() => onJoin(room.code ?? "")}
          >
            <span class="tile-text">
              <b>{summarise(room)}</b>
              <small class="truncate">
                {t("lobby.taken", { taken: people.length, seats: room.seats.length })} ·{" "}
                <bdi>{labelled(people[0]?.name ?? "", people[0]?.bot)}</bdi>
              </small>
            </span>
            <span class="badge good">{t("lobby.join")}</span>
          </GuardedButton>
        );
      })}
    </section>
  );
}

export function JoinPage() {
  useTitle(t("lobby.joinByCode"));
  const { run, busy, error } = useAction();
  const form = useRef<HTMLFormElement>(null);
  const join = (code: string) =>
    run(async () => {
      const name = new FormData(form.current ?? undefined).get("name");
      const room = await findRoom(code);
      const open = room.status === "lobby" || room.my_seats.length > 0;
      await saveName(String(name));
      navigate(open ? await joinRoom(code, room) : `/r/${code}`);
    });
  function follow(typed: string): void {
    const tournament = tournamentIn(typed);
    if (!tournament) {
      join(tidyCode(typed) || typed);
      return;
    }
    run(async () => {
      const found = await findTournament(tournament);
      await saveName(String(new FormData(form.current ?? undefined).get("name")));
      navigate(`/t/${found.code}`);
    });
  }
  return (
    <div class="page narrow">
      <h1>{t("lobby.joinByCode")}</h1>
      <form ref={form} class="card stack" onSubmit={submitted((field) => follow(field("code")))}>
        <NameField />
        <div class="inline-form code-form">
          <Field
            label={t("lobby.code")}
            name="code"
            placeholder="····"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            pattern=".*\S.*"
            required
          />
          <button type="submit" class="button primary large" disabled={busy}>
            {t("lobby.join")}
          </button>
        </div>
        <ErrorNote error={error} />
      </form>
      <OpenRooms busy={busy} onJoin={join} />
    </div>
  );
}
