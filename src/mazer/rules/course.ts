import type { Board } from '../../core/board';
import { type Difficulty, type Rules, STANDARD_RULES } from './rules';

/** A map under certain rules: what a score, a table or a replay belongs to. */
export interface Course {
  readonly name: string;
  readonly board: Board;
  readonly difficulty: Difficulty;
  readonly rules: Rules;
}

/** The settings that decide the rules, under the names that they have in a config file. */
export interface RuleSettings {
  readonly difficulty: Difficulty;
  readonly lives?: number;
  readonly decay?: number;
  readonly starting_score: number;
  readonly food_bonus: number;
}

export function rulesOf(settings: RuleSettings, difficulty = settings.difficulty): Rules {
  return {
    lives: settings.lives ?? STANDARD_RULES[difficulty].lives,
    startingScore: settings.starting_score,
    foodBonus: settings.food_bonus,
    decay: settings.decay ?? STANDARD_RULES[difficulty].decay,
  };
}

export function courseOf(
  { name, board }: { name: string; board: Board },
  settings: RuleSettings,
  difficulty = settings.difficulty,
): Course {
  return { name, board, difficulty, rules: rulesOf(settings, difficulty) };
}
