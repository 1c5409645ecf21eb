import type { Game, Mode, Rules, SetupChange } from "../api/types";
import { localNames } from "../game/seats";
import { stored } from "../lib/storage";

export interface Setup
  extends Pick<Game, "mode" | "dice" | "preset" | "cpu_level" | "listed" | "hints"> {
  seats: number;
  /** Used only where the penalty is a life. */
  lives: number;
  rated: boolean;
  /** Used only by the custom preset. */
  rules: Rules | null;
  auto: boolean;
  turn_seconds: number;
  names: string[];
}

const lastUsed = stored<Partial<Record<Mode, Setup>>>("setups", {});

/** The set-up last used on this device for a mode, or a good first one. */
export function usualSetup(mode: Mode): Setup {
  const online = mode === "online";
  return {
    mode,
    seats: online ? 4 : 2,
    dice: 5,
    lives: 3,
    rated: true,
    preset: online ? "big_talk" : "basic",
    rules: null,
    cpu_level: "normal",
    auto: false,
    turn_seconds: 45,
    listed: false,
    hints: !online,
    names: [],
    ...lastUsed.value[mode],
  };
}

export function rememberSetup(setup: Setup): void {
  lastUsed.value = { ...lastUsed.value, [setup.mode]: setup };
}

export function forgetSetups(): void {
  lastUsed.value = {};
}

export function setupOf(game: Game): Setup {
  const { mode, dice, preset, rules, cpu_level, listed, hints } = game;
  const usual = usualSetup(mode);
  return {
    ...{ mode, dice, preset, rules, cpu_level, listed, hints },
    seats: game.seats.length,
    lives: game.lives ?? usual.lives,
    rated: !game.casual,
    auto: game.pace === "instant" ? usual.auto : game.pace === "auto",
    turn_seconds: game.turn_seconds ?? usual.turn_seconds,
    names: localNames.get(game.id) ?? [],
  };
}

export const paceOf = ({ auto }: Pick<Setup, "auto">) => (auto ? "auto" : "step");

/** The fields that create or change a game. Seat names are not among them. */
export function requestBody(setup: Setup): SetupChange {
  const { seats, dice, lives, preset, rules, cpu_level, turn_seconds, listed, hints, rated } =
    setup;
  return {
    ...{ seats, dice, lives, preset, cpu_level, hints, rated },
    ...(preset === "custom" && rules && { rules }),
    ...(setup.mode === "online" ? { turn_seconds, listed } : { pace: paceOf(setup) }),
  };
}
