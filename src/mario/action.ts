/** What Mario did on a move. Numbers, so that the rules allocate nothing and a table can be indexed by them. */
export const Action = {
  Nothing: 0,
  Coin: 1,
  Mushroom: 2,
  BeatGoomba: 3,
  LostToGoomba: 4,
  BeatKoopa: 5,
  LostToKoopa: 6,
  BeatBoss: 7,
  LostToBoss: 8,
  Warp: 9,
} as const;
export type Action = (typeof Action)[keyof typeof Action];

/** The log's words for each action. */
export const ACTION_TEXT: readonly string[] = [
  'The position is empty',
  'Mario collected a coin',
  'Mario ate a mushroom',
  'Mario fought a Goomba and won',
  'Mario fought a Goomba and lost',
  'Mario fought a Koopa and won',
  'Mario fought a Koopa and lost',
  'Mario fought the level boss and won',
  'Mario fought the level boss and lost',
  'Mario warped',
];

export const isFight = (action: Action): boolean => action >= Action.BeatGoomba && action <= Action.LostToBoss;
