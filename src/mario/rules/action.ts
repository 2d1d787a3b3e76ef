/** What Mario did on a move. Numbers, so that the rules allocate nothing and a table can be indexed by them. */
export enum Action {
  Nothing,
  Coin,
  Mushroom,
  BeatGoomba,
  LostToGoomba,
  BeatKoopa,
  LostToKoopa,
  BeatBoss,
  LostToBoss,
  Warp,
}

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
