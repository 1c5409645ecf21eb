import { api, user } from "../api/client";
import { hasCode } from "../api/errors";
import { dataOf } from "../api/http";
import type { Profile } from "../api/types";
import { labelled } from "../bots/name";
import { Sections } from "../history/Sections";
import { t } from "../i18n";
import { formatDay, formatRate } from "../i18n/format";
import { useLoad } from "../lib/async";
import { useTitle } from "../lib/router";
import { ProfileActions } from "../people/PersonActions";
import { NEWEST_RULES } from "../rules/options";
import { NotFound } from "../ui/NotFound";
import { Pending } from "../ui/Status";
import { RatingGraph } from "./RatingGraph";
import { WinRates } from "./WinRates";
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

function SoloRating({ solo_rating: solo, solo_rating_history, by_cpu_level }: Profile) {
  if (!solo && !by_cpu_level.length) return null;
  return (
    <div class="profile-panels">
      <section class="card stack">
        <div class="spread">
          <div>
            <h2>{t("solo.rating")}</h2>
            <p class="figure">{solo?.rating ?? t("standings.unrated")}</p>
          </div>
          {solo && (
            <ul class="note">
              {solo.rank && <li>{t("solo.ranked", { rank: solo.rank })}</li>}
              <li>
                {t("standings.ratedGames", solo)}
                {solo.provisional && ` · ${t("standings.provisional")}`}
              </li>
            </ul>
          )}
        </div>
        {solo ? (
          <RatingGraph label={t("solo.rating")} history={solo_rating_history} />
        ) : (
          <p class="note">{t("solo.howRated")}</p>
        )}
      </section>
      <WinRates
        title={t("standings.byLevel")}
        rows={by_cpu_level}
        label={({ level }) => t(`terms.levels.${level}`)}
      />
    </div>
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
          <h2>{t("standings.onlineRating")}</h2>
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
      {profile.solo_rating && <SoloRating {...profile} />}
      <Figures profile={profile} />
      {!profile.solo_rating && <SoloRating {...profile} />}
      <div class="profile-panels">
        <section class="card stack">
          <h2>{t("standings.ratingGraph")}</h2>
          {rating_history.length ? (
            <RatingGraph label={t("standings.ratingGraph")} history={rating_history} />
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
        <WinRates
          title={t("standings.byPreset")}
          rows={presets}
          label={({ preset }) => t(`terms.presets.${preset}`)}
        />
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
