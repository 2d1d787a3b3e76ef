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
  power: 'Fights do not depend on his power',
} as const;

export type LogRule = keyof typeof RULES;
export type OddsRule = keyof typeof ODDS_RULES;
export type Rule = LogRule | OddsRule;

/** How often each rule was seen at work. */
export type Exercised = Record<LogRule, number>;

export const noneExercised = (): Exercised =>
  Object.fromEntries(Object.keys(RULES).map((rule) => [rule, 0])) as Exercised;
