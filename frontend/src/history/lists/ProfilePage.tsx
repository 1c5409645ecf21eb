import { api, user } from "../../api/client";
import { hasCode } from "../../api/http";
import { formatDay } from "../../i18n";
import { terms } from "../../i18n/terms";
import { useLoad } from "../../lib/async";
import { useTitle } from "../../lib/router";
import { NotFound } from "../../pages/NotFound";
import { Pending } from "../../ui/Status";
import { formatRate, percent } from "../format";
import type { Profile } from "../shapes";
import { RatingGraph } from "./RatingGraph";
import { Sections } from "./Sections";
import { listText } from "./text";
import "./profile.css";

function Figures({ profile: p }: { profile: Profile }) {
  const t = listText.value;
  const figures = [
    [t.games, p.games, t.wins(p.wins)],
    [t.winRate, formatRate(p.win_rate), t.ofGames(p.wins, p.games)],
    [t.bluffRate, formatRate(p.bluff_rate), t.ofCalls(p.bluffs, p.calls)],
    [t.challengeRate, formatRate(p.challenge_rate), t.ofTries(p.challenges_won, p.challenges)],
    ...(p.exacts
      ? [[t.exactRate, formatRate(p.exact_rate), t.ofTries(p.exacts_won, p.exacts)]]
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
  const t = listText.value;
  return (
    <section class="card stack">
      <h2>{t.byPreset}</h2>
      <dl class="preset-rates">
        {presets.map(({ preset, games, wins, win_rate }) => (
          <div key={preset}>
            <dt>{terms.value.presets[preset]}</dt>
            <dd class="note">{t.ofGames(wins, games)}</dd>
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
  const t = listText.value;
  const { name, guest, rating, rating_history, presets } = profile;
  useTitle(name);
  return (
    <div class="page list-page">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <Sections />
      <section class="felt profile-rating">
        <div>
          <h2>{t.rating}</h2>
          <p class="figure">{rating?.rating ?? t.unrated}</p>
        </div>
        <ul class="profile-facts">
          {rating?.rank && <li class="profile-rank">{t.ranked(rating.rank)}</li>}
          {rating && (
            <li>
              {t.ratedGames(rating.games)}
              {rating.provisional && ` · ${t.provisional}`}
            </li>
          )}
          {guest && <li>{t.guest}</li>}
          <li>{t.since(formatDay(profile.created_at))}</li>
        </ul>
      </section>
      <Figures profile={profile} />
      <div class="profile-panels">
        <section class="card stack">
          <h2>{t.ratingGraph}</h2>
          {rating_history.length ? (
            <RatingGraph history={rating_history} />
          ) : (
            <p class="note">{t.howRated}</p>
          )}
          {guest && profile.id === user.value?.id && (
            <a class="button more" href="/account">
              {t.register}
            </a>
          )}
        </section>
        {presets.length > 0 && <Presets presets={presets} />}
      </div>
      <p class="note">{t.notCounted}</p>
    </div>
  );
}

export function ProfilePage({ id }: { id: string }) {
  const { data: profile, ...loading } = useLoad(() => api<Profile>("GET", `/users/${id}`), [id]);
  if (hasCode(loading.error, "not_found")) return <NotFound help={listText.value.noPlayer} />;
  if (profile) return <ProfileView profile={profile} />;
  return (
    <div class="page narrow">
      <Pending {...loading} />
    </div>
  );
}
