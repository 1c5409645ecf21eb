import { api } from "../api/client";
import type { Page, Room } from "../api/types";
import { useAction, useLoad } from "../lib/async";
import { navigate, useTitle } from "../lib/router";
import { summarise } from "../setup/Summary";
import { Field, submitted } from "../ui/Form";
import { ErrorNote, Pending } from "../ui/Status";
import { findRoom, joinRoom, tidyCode } from "./rooms";
import { lobbyText } from "./text";
import "./lobby.css";

function OpenRooms({ busy, onJoin }: { busy: boolean; onJoin: (code: string) => void }) {
  const t = lobbyText.value;
  const { data, ...loading } = useLoad(() => api<Page<Room>>("GET", "/rooms"), []);
  return (
    <section class="stack">
      <div class="spread">
        <h2>{t.openRooms}</h2>
        <button type="button" class="button quiet" onClick={loading.reload}>
          {t.refresh}
        </button>
      </div>
      {!data && <Pending {...loading} />}
      {data?.results.length === 0 && (
        <div class="notice plain">
          <p>{t.noOpenRooms}</p>
          <a class="button" href="/new/room">
            {t.create}
          </a>
        </div>
      )}
      {data?.results.map((room) => {
        const people = room.seats.filter(({ kind }) => kind === "human");
        return (
          <button
            key={room.id}
            type="button"
            class="tile open-room"
            disabled={busy}
            onClick={() => onJoin(room.code ?? "")}
          >
            <span class="tile-text">
              <b>{summarise(room)}</b>
              <small class="truncate">
                {t.taken(people.length, room.seats.length)} · <bdi>{people[0]?.name}</bdi>
              </small>
            </span>
            <span class="badge good">{t.join}</span>
          </button>
        );
      })}
    </section>
  );
}

export function JoinPage() {
  const t = lobbyText.value;
  useTitle(t.joinByCode);
  const { run, busy, error } = useAction();
  const join = (code: string) =>
    run(async () => {
      const room = await findRoom(code);
      const open = room.status === "lobby" || room.my_seats.length > 0;
      navigate(open ? await joinRoom(code, room) : `/r/${code}`);
    });
  return (
    <div class="page narrow">
      <h1>{t.joinByCode}</h1>
      <form
        class="card stack"
        onSubmit={submitted((field) => join(tidyCode(field("code")) || field("code")))}
      >
        <div class="inline-form code-form">
          <Field
            label={t.code}
            name="code"
            placeholder="····"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            pattern=".*\S.*"
            required
          />
          <button type="submit" class="button primary large" disabled={busy}>
            {t.join}
          </button>
        </div>
        <ErrorNote error={error} />
      </form>
      <OpenRooms busy={busy} onJoin={join} />
    </div>
  );
}
