import { api, user } from "../api/client";
import { hasCode } from "../api/errors";
import { dataOf } from "../api/http";
import type { Profile } from "../api/types";
import { labelled } from "../bots/name";
import { Sections } from "../history/Sections";
import { t } from "../i18n";
import { formatDay, formatRate } from "../i18n/format";
import { useLoad } from "../lib/async";
import { percent } from "../lib/percent";
import { useTitle } from "../lib/router";
import { ProfileActions } from "../people/PersonActions";
import { NEWEST_RULES } from "../rules/options";
import { NotFound } from "../ui/NotFound";
import { Pending } from "../ui/Status";
import { RatingGraph } from "./RatingGraph";
import "./profile.css";

function Figures({ profile: p }: { profile: Profile }) {
  const figures = [
    [t("standings.games"), p.games, t("standings.wins", { wins: p.wins })],
    [
      t("standings.winRate"),
      formatRate(p.win_rate),
      t("standings.ofGames", { wins: p.wins, games: p.games }),
    ],
    [
      t("standings.bluffRate"),
      formatRate(p.bluff_rate),
      t("standings.ofCalls", { bluffs: p.bluffs, calls: p.calls }),
    ],
    [
      t("standings.challengeRate"),
      formatRate(p.challenge_rate),
      t("standings.ofTries", { won: p.challenges_won, tries: p.challenges }),
    ],
    ...(p.exacts
      ? [
          [
            t("standings.exactRate"),
            formatRate(p.exact_rate),
            t("standings.ofTries", { won: p.exacts_won, tries: p.exacts }),
          ],
        ]
      : []),
  ];
  return (
    <dl class="figures">
      {figures.map(([label, figure, detail]) => (
        <div key={label} class="card">
          <dt class="note">{label}</dt>
          <dd class="figure">{figure}</dd>
          <dd class="note">{detail}</dd>
        </div>
      ))}
    </dl>
  );
}

function Presets({ presets }: Pick<Profile, "presets">) {
  return (
    <section class="card stack">
      <h2>{t("standings.byPreset")}</h2>
      <dl class="preset-rates">
        {presets.map(({ preset, games, wins, win_rate }) => (
          <div key={preset}>
            <dt>{t(`terms.presets.${preset}`)}</dt>
            <dd class="note">{t("standings.ofGames", { wins, games })}</dd>
            <dd class="preset-rate">
              <span>
                <i style={{ width: percent(win_rate ?? 0) }} />
              </span>
              <b>{formatRate(win_rate)}</b>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function ProfileView({ profile }: { profile: Profile }) {
  const { guest, bot, owner, rating, rating_history, presets } = profile;
  const name = labelled(profile.name, bot);
  useTitle(name);
  return (
    <div class="page list-page">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <Sections />
      <ProfileActions id={profile.id} />
      <section class="felt profile-rating">
        <div>
          <h2>{t("standings.rating")}</h2>
          <p class="figure">{rating?.rating ?? t("standings.unrated")}</p>
        </div>
        <ul class="profile-facts">
          {rating?.rank && (
            <li class="profile-rank">{t("standings.ranked", { rank: rating.rank })}</li>
          )}
          {rating && (
            <li>
              {t("standings.ratedGames", { games: rating.games })}
              {rating.provisional && ` · ${t("standings.provisional")}`}
            </li>
          )}
          {guest && <li>{t("standings.guest")}</li>}
          <li>{t("standings.since", { day: formatDay(profile.created_at) })}</li>
        </ul>
      </section>
      <Figures profile={profile} />
      <div class="profile-panels">
        <section class="card stack">
          <h2>{t("standings.ratingGraph")}</h2>
          {rating_history.length ? (
            <RatingGraph history={rating_history} />
          ) : (
            <p class="note">{t(bot ? "bots.howRated" : "standings.howRated")}</p>
          )}
          {owner && (
            <a class="button more" href={`/u/${owner}`}>
              {t("bots.owner")}
            </a>
          )}
          {guest && profile.id === user.value?.id && (
            <a class="button more" href="/account">
              {t("standings.register")}
            </a>
          )}
        </section>
        {presets.length > 0 && <Presets presets={presets} />}
      </div>
      <p class="note">{t("standings.notCounted")}</p>
    </div>
  );
}

export function ProfilePage({ id }: { id: string }) {
  const { data: profile, ...loading } = useLoad(
    () => dataOf(api.GET("/users/{id}", { params: { path: { id }, query: NEWEST_RULES } })),
    [id],
  );
  if (hasCode(loading.error, "not_found")) return <NotFound help={t("standings.noPlayer")} />;
  if (profile) return <ProfileView profile={profile} />;
  return (
    <div class="page narrow">
      <Pending {...loading} />
    </div>
  );
}
