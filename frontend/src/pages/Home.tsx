import { api, user } from "../api/client";
import type { Game, Page, Summary } from "../api/types";
import { catalogue, formatDate } from "../i18n";
import { terms } from "../i18n/terms";
import { useAction, useLoad } from "../lib/async";
import { navigate, useTitle } from "../lib/router";
import { Cup, Die } from "../ui/Dice";
import { Icon, type IconName } from "../ui/Icon";
import { ErrorNote } from "../ui/Status";

const UNFINISHED_SHOWN = 3;

const text = catalogue(
  {
    headline: "Everyone is lying. Probably.",
    pitch: "Roll in secret, raise the call, and catch the bluff. Free, with no sign-up.",
    computer: "Play the computer",
    learn: "How to play",
    continue: "Continue",
    friends: "Play with people",
    quick: ["Quick play", "Take the next open seat online"],
    room: ["Create a room", "Invite friends with a code or a link"],
    join: ["Join by code", "Enter the four letters from your host"],
    pass: ["Pass-and-play", "Two to six people, one device"],
  },
  {
    headline: "そのコール、ホント？ウソ？",
    pitch: "ダイスを隠して、つり上げて、ブラフを見破ろう。無料・登録不要ですぐに遊べます。",
    computer: "CPUと対戦",
    learn: "遊び方",
    continue: "続きから",
    friends: "みんなで遊ぶ",
    quick: ["クイック対戦", "空いているルームにすぐ参加"],
    room: ["ルームを作る", "コードやリンクで友だちを招待"],
    join: ["コードで参加", "ホストから届いた4文字を入力"],
    pass: ["1台で対戦", "端末を回して2〜6人でプレイ"],
  },
);

async function unfinishedGames(): Promise<Summary[]> {
  if (!user.value) return [];
  const pages = await Promise.all(
    ["playing", "lobby"].map((status) =>
      api<Page<Summary>>("GET", `/games?status=${status}&limit=${UNFINISHED_SHOWN}`),
    ),
  );
  return pages
    .flatMap((page) => page.results)
    .sort((a, b) => b.created_at.localeCompare(a.created_at))
    .slice(0, UNFINISHED_SHOWN);
}

function Tile({ icon, lines: [title, detail] }: { icon: IconName; lines: string[] }) {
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
  const { modes, presets, players } = terms.value;
  return (
    <div class="unfinished">
      {games.map((game) => {
        const facts = [
          modes[game.mode],
          presets[game.preset],
          players(game.seats.length),
          formatDate(game.created_at),
        ];
        return (
          <a key={game.id} class="tile" href={`/g/${game.id}`}>
            <Tile icon="play" lines={[text.value.continue, facts.join(" · ")]} />
          </a>
        );
      })}
    </div>
  );
}

export function Home() {
  const t = text.value;
  useTitle(null);
  const { run, busy, error } = useAction();
  const quickPlay = () =>
    run(async () => navigate(`/g/${(await api<Game>("POST", "/rooms/quick")).id}`));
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
          <h1>{t.headline}</h1>
          <p>{t.pitch}</p>
          <div class="row">
            <a class="button brass large" href="/new/computer">
              {t.computer}
              <Icon name="arrow" />
            </a>
            <a class="button large hero-link" href="/rules">
              {t.learn}
            </a>
          </div>
        </div>
      </section>
      <Unfinished />
      <h2>{t.friends}</h2>
      <ErrorNote error={error} />
      <div class="tiles">
        <button type="button" class="tile" disabled={busy} onClick={quickPlay}>
          <Tile icon="lightning" lines={t.quick} />
        </button>
        <a class="tile" href="/new/room">
          <Tile icon="people" lines={t.room} />
        </a>
        <a class="tile" href="/join">
          <Tile icon="hash" lines={t.join} />
        </a>
        <a class="tile" href="/new/pass-and-play">
          <Tile icon="phone" lines={t.pass} />
        </a>
      </div>
    </div>
  );
}
