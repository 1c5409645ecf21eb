import type { Game, Room } from "../api/types";
import { terms } from "../i18n/terms";
import { OPTIONS, valueHelp, valueName } from "./options";
import { setupText } from "./text";

/** "Wild ones · 4 players · 5 dice · CPU Hard" */
export function summarise(game: Game | Room): string {
  const { presets, players, dice, levels, cpu } = terms.value;
  const level = game.seats.find((seat) => seat.kind === "cpu")?.level;
  const facts = [presets[game.preset], players(game.seats.length), dice(game.dice)];
  if (level) facts.push(`${cpu} ${levels[level]}`);
  return facts.join(" · ");
}

/** What each of a game's options means. */
export function RulesInForce({ rules }: Pick<Game, "rules">) {
  return (
    <dl class="rules-in-force">
      {OPTIONS.map((option) => (
        <div key={option}>
          <dt>
            {setupText.value.options[option]}{" "}
            <span class="badge">{valueName(option, rules[option])}</span>
          </dt>
          <dd class="note">{valueHelp(option, rules[option])}</dd>
        </div>
      ))}
    </dl>
  );
}
