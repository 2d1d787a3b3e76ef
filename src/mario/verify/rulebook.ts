import type { Quote } from './terms';

/** What the exercise asks of a game and of its log. Each problem belongs to one of these. */
export const RULES = {
  readable: 'The log can be read',
  opening: 'The log opens with every level',
  layout: 'Levels are NxN, with boss and pipe',
  shares: "Levels follow the world's shares",
  start: 'He starts at PL0, V lives, no coins',
  parts: 'Each move gives its seven parts',
  grids: 'Each move shows its level, with H',
  step: 'He walks one cell, the way he says',
  wrap: 'The edges wrap',
  action: 'He acts on the cell where he is',
  coin: 'A coin is counted, and gone',
  coinLife: '20 coins become a life',
  mushroom: 'A mushroom adds power, and is gone',
  topPower: 'Power stops at PL2',
  enemyWin: 'A beaten enemy is gone',
  enemyLoss: 'A lost fight costs a power level',
  death: 'Losing at PL0 costs a life',
  seven: 'Seven wins on one life earn a life',
  bossLoss: 'The boss takes two levels, or a life',
  bossAgain: 'He fights the boss until one wins',
  bossWin: 'A beaten boss ends the level',
  warp: 'A pipe leads to the next level',
  steady: 'Nothing else changes his numbers',
  ending: 'The game ends in time, and says so',
  total: 'The total of moves is right',
} as const;

/** What only many draws can show. These are the names of the odds tests. */
export const ODDS_RULES = {
  goomba: 'He beats 80% of Goombas',
  koopa: 'He beats 65% of Koopas',
  boss: 'He beats the boss 50% of the time',
  directions: 'Each direction comes up 25%',
  landing: 'He lands on a level at random',
  power: 'Power and streaks decide no fight',
} as const;

export type LogRule = keyof typeof RULES;
export type OddsRule = keyof typeof ODDS_RULES;
export type Rule = LogRule | OddsRule;

/** How often each rule was seen at work. */
export type Exercised = Record<LogRule, number>;

export const noneExercised = (): Exercised =>
  Object.fromEntries(Object.keys(RULES).map((rule) => [rule, 0])) as Exercised;

/** `rule`: the log certainly breaks one. `missing`: it lacks what the exercise requires. `unread`: we could not tell. */
export type ProblemKind = 'rule' | 'missing' | 'unread';

/** The same rows and columns of a grid, as they should be and as the log has them. */
export type GridPair = { readonly expected: readonly string[]; readonly found: readonly string[] };

/** One cause, however often it shows. */
export interface Problem {
  readonly kind: ProblemKind;
  /** The same in every log that has this cause. */
  readonly cause: string;
  readonly rule: Rule;
  /** The cause in a few words, without this log's numbers. */
  readonly title: string;
  /** Where it first shows. `null` when it concerns the file as a whole. */
  readonly line: number | null;
  /** The title, then what is wrong on that line. */
  readonly message: string;
  /** That line, as the log has it. */
  readonly quote?: string;
  /** All the lines that show it, in the order of the log. */
  readonly quotes?: readonly Quote[];
  readonly grids?: GridPair;
  /** How often it shows, and its first few lines. */
  readonly count: number;
  readonly lines: readonly number[];
}
