import type { Board } from '../../core/board';
import type { Course } from '../../mazer/replay';
import { type Difficulty, type Rules, type Speed, STANDARD_RULES } from '../../mazer/rules';

export const THEME_NAMES = ['default', 'light', 'colour-blind', 'monochrome'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export const KEY_ACTIONS = ['up', 'down', 'left', 'right', 'stop', 'pause', 'ghost', 'help'] as const;
export type KeyAction = (typeof KEY_ACTIONS)[number];
export type KeyBindings = Readonly<Record<KeyAction, readonly string[]>>;

export const SNAKE_LENGTHS = { least: 1, most: 40 };

/** The top-level settings, under the names that they have in the file. */
export interface Settings {
  readonly map: string;
  readonly speed: Speed;
  readonly difficulty: Difficulty;
  readonly lives?: number;
  readonly decay?: number;
  readonly starting_score: number;
  readonly food_bonus: number;
  readonly snake_length: number;
  readonly ghost: boolean;
  readonly theme: ThemeName;
}

export interface Config extends Settings {
  readonly keys: KeyBindings;
}

export function rulesOf(config: Config, difficulty = config.difficulty): Rules {
  return {
    lives: config.lives ?? STANDARD_RULES[difficulty].lives,
    startingScore: config.starting_score,
    foodBonus: config.food_bonus,
    decay: config.decay ?? STANDARD_RULES[difficulty].decay,
  };
}

export function courseOf(
  { name, board }: { name: string; board: Board },
  config: Config,
  difficulty = config.difficulty,
): Course {
  return { name, board, difficulty, rules: rulesOf(config, difficulty) };
}
