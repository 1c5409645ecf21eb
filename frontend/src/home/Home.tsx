import { api, user } from "../api/client";
import { dataOf } from "../api/http";
import type { Summary } from "../api/types";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { useAction, useLoad } from "../lib/async";
import { navigate, useTitle } from "../lib/router";
import { Cup, Die } from "../ui/Dice";
import { Icon, type IconName } from "../ui/Icon";
import { ErrorNote } from "../ui/Status";

const UNFINISHED_SHOWN = 3;

async function unfinishedGames(): Promise<Summary[]> {
  if (!user.value) return [];
  const pages = await Promise.all(
    (["playing", "lobby"] as const).map((status) =>
      dataOf(api.GET("/games", { params: { query: { status, limit: UNFINISHED_SHOWN } } })),
    ),
  );
  return pages
    .flatMap((page) => page.results)
    .sort((a, b) => b.created_at.localeCompare(a.created_at))
    .slice(0, UNFINISHED_SHOWN);
}

function Tile({ icon, title, detail }: { icon: IconName; title: string; detail: string }) {
  return (
    <>
      <span class="tile-icon">
        <Icon name={icon} />
      </span>
      <span class="tile-text">
        <b>{title}</b> <small>{detail}</small>
      </span>
    </>
  );
}

function Unfinished() {
  const { data: games } = useLoad(unfinishedGames, [user.value?.id]);
  if (!games?.length) return null;
  return (
    <div class="unfinished">
      {games.map((game) => {
        const facts = [
          t(`terms.modes.${game.mode}`),
          t(`terms.presets.${game.preset}`),
          t("terms.players", { count: game.seats.length }),
          formatDate(game.created_at),
        ];
        return (
          <a key={game.id} class="tile" href={`/g/${game.id}`}>
            <Tile icon="play" title={t("home.continue")} detail={facts.join(" · ")} />
          </a>
        );
      })}
    </div>
  );
}

export function Home() {
  useTitle(null);
  const { run, busy, error } = useAction();
  const quickPlay = () =>
    run(async () => navigate(`/g/${(await dataOf(api.POST("/rooms/quick"))).id}`));
  return (
    <div class="page home">
      <section class="hero felt">
        <div class="hero-art">
          <Cup seat={1} />
          <Cup seat={0} />
          {[5, 1, 4, 6].map((face) => (
            <Die key={face} face={face} />
          ))}
        </div>
        <div class="hero-text">
          <h1>{t("home.headline")}</h1>
          <p>{t("home.pitch")}</p>
          <div class="row">
            <a class="button brass large" href="/new/computer">
              {t("home.computer")}
              <Icon name="arrow" />
            </a>
            <a class="button large hero-link" href="/rules">
              {t("home.learn")}
            </a>
          </div>
        </div>
      </section>
      <Unfinished />
      <h2>{t("home.friends")}</h2>
      <ErrorNote error={error} />
      <div class="tiles">
        <button type="button" class="tile" disabled={busy} onClick={quickPlay}>
          <Tile icon="lightning" title={t("home.quick.title")} detail={t("home.quick.detail")} />
        </button>
        <a class="tile" href="/new/room">
          <Tile icon="people" title={t("home.room.title")} detail={t("home.room.detail")} />
        </a>
        <a class="tile" href="/join">
          <Tile icon="hash" title={t("home.join.title")} detail={t("home.join.detail")} />
        </a>
        <a class="tile" href="/new/pass-and-play">
          <Tile icon="phone" title={t("home.pass.title")} detail={t("home.pass.detail")} />
        </a>
      </div>
    </div>
  );
}
