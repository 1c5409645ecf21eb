import type { Game, Room } from "../api/types";
import { t } from "../i18n";
import { type Option, valueHelp, valueName } from "../rules/options";

/** "Wild ones · 4 players · 5 dice · CPU Hard" */
export function summarise(game: Game | Room): string {
  const level = game.seats.find((seat) => seat.kind === "cpu")?.level;
  const facts = [
    t(`terms.presets.${game.preset}`),
    t("terms.players", { count: game.seats.length }),
    t("terms.dice", { count: game.dice }),
  ];
  if (level) facts.push(`${t("terms.cpu")} ${t(`terms.levels.${level}`)}`);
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
