// Plain literals in a file with no imports: only those does the bundler write into the hot loops as constants.

// A cell holds the character that the log prints for it.
export const NOTHING = 0x78; // x
export const COIN = 0x63; // c
export const MUSHROOM = 0x6d; // m
export const GOOMBA = 0x67; // g
export const KOOPA = 0x6b; // k
export const BOSS = 0x62; // b
export const PIPE = 0x77; // w
export const HERO = 0x48; // H

export const COINS_PER_LIFE = 20;
export const ENEMIES_PER_LIFE = 7;
export const TOP_POWER = 2;

export const GOOMBA_WIN_CHANCE = 0.8;
export const KOOPA_WIN_CHANCE = 0.65;
export const BOSS_WIN_CHANCE = 0.5;

/** In place of a direction, on a move after which Mario does not walk. */
export const STAY_PUT = 4;

/** Two bits each. */
export const DIRECTIONS_PER_NUMBER = 16;

// What Mario picks up between two encounters is packed in one number: coins in the low bits, mushrooms above them.
export const MUSHROOM_SHIFT = 15;
/** Also the mask for the coins: in a longer fast-forward they could overflow into the mushrooms. */
export const MOST_SKIPPED_MOVES = 0x7fff;
/** In place of a pickup, for an enemy, the boss or the pipe. */
export const ENCOUNTER = -1;
