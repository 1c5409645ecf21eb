import { user } from "../api/client";
import type { Game, Room, Summary } from "../api/types";
import { isSoloRated, listedSeat, seatName } from "../game/seats";
import { t } from "../i18n";
import { formatList } from "../i18n/format";
import { type Option, valueHelp, valueName } from "../rules/options";
import { describeClock, isSlow } from "../slow/clock";

/** "Wild ones · 4 players · 5 dice · CPU Hard" */
export function summarise(game: Game | Room): string {
  const level = game.seats.find((seat) => seat.kind === "cpu")?.level;
  const facts = [
    t(`terms.presets.${game.preset}`),
    t("terms.players", { count: game.seats.length }),
    t("terms.dice", { count: game.dice }),
  ];
  if (game.lives) facts.push(t("terms.lives", { count: game.lives }));
  if (level) facts.push(t("setup.cpuLevel", { level: t(`terms.levels.${level}`) }));
  if ("solo_rated" in game ? game.solo_rated : isSoloRated(game)) facts.push(t("solo.rated"));
  if (game.turn_seconds && isSlow(game.turn_seconds)) facts.push(describeClock(game.turn_seconds));
  return facts.join(" · ");
}

/** What each of a game's options means. */
export function RulesInForce({ rules }: Pick<Game, "rules">) {
  return (
    <dl class="rules-in-force">
      {(Object.keys(rules) as Option[]).map((option) => (
        <div key={option}>
          <dt>
            {t(`options.${option}`)} <span class="badge">{valueName(option, rules[option])}</span>
          </dt>
          <dd class="note">{valueHelp(option, rules[option])}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Whom a listed game is with: "vs Ann, CPU 1". */
export function companyIn(game: Summary): string {
  const shared = game.mode === "pass_and_play";
  const own = listedSeat(game, user.value?.id);
  const names = game.seats
    .filter((seat) => seat.kind !== "empty" && (shared || seat.seat !== own))
    .map(({ seat }) => seatName(game, seat));
  if (!names.length) return t("history.alone");
  return shared ? formatList(names) : t("history.against", { names: formatList(names) });
}
