import type { Deed } from '../record';

/** The brief's rules for power, lives and coins. Written apart from the game's, so as not to share its bugs. */

export const TOP_POWER = 2;
export const COINS_FOR_LIFE = 20;
const SEVENTH_WIN = 1 << 7;
const NO_WINS = 1;

/** One way that Mario may stand. A log can leave several open. */
export interface MarioState {
  readonly power: number;
  /** `Infinity` until the log or the world says how many he began with. */
  readonly lives: number;
  readonly coins: number;
  /** Bit K is set if he may have K wins toward the seven. No log shows the count, so a slip leaves it in doubt. */
  readonly wins: number;
  readonly bossesCount: boolean;
  /** Whether the last deed cost a life, and what else the move did to his lives. */
  readonly died: boolean;
  readonly bonus: 'coins' | 'wins' | undefined;
  /** Whether this state needs lost boss fights that the log does not show. */
  readonly hidesLosses: boolean;
}

export const startingStates = (lives: number): MarioState[] =>
  [false, true].map((bossesCount) => ({
    power: 0,
    lives,
    coins: 0,
    wins: NO_WINS,
    bossesCount,
    died: false,
    bonus: undefined,
    hidesLosses: false,
  }));

function afterWin(state: MarioState, isBoss: boolean): MarioState[] {
  if (isBoss && !state.bossesCount) return [state];
  const wins = state.wins << 1;
  const states: MarioState[] = [];
  if (wins !== SEVENTH_WIN) states.push({ ...state, wins: wins & ~SEVENTH_WIN });
  if (wins & SEVENTH_WIN) states.push({ ...state, wins: NO_WINS, lives: state.lives + 1, bonus: 'wins' });
  return states;
}

export function afterLoss(state: MarioState, isBoss: boolean): MarioState {
  const damage = isBoss ? 2 : 1;
  if (state.power >= damage) return { ...state, power: state.power - damage };
  return { ...state, power: 0, lives: state.lives - 1, wins: NO_WINS, died: true };
}

/** Every state that a deed can lead to: two, if it is a fight and the log does not say who won. */
export function afterDeed(before: MarioState, { cell, won }: Deed): MarioState[] {
  const state = before.died || before.bonus ? { ...before, died: false, bonus: undefined } : before;
  if (cell === 'x' || cell === 'w') return [state];
  if (cell === 'm') return [state.power < TOP_POWER ? { ...state, power: state.power + 1 } : state];
  if (cell === 'c') {
    const coins = state.coins + 1;
    return [
      coins === COINS_FOR_LIFE ? { ...state, coins: 0, lives: state.lives + 1, bonus: 'coins' } : { ...state, coins },
    ];
  }
  const lost = won === true ? [] : [afterLoss(state, cell === 'b')];
  return won === false ? lost : [...afterWin(state, cell === 'b'), ...lost];
}

/** After a slip, a win may have been missed or counted twice. */
export function withWinsInDoubt(state: MarioState): MarioState {
  const { wins } = state;
  return {
    ...state,
    wins: (wins | (wins << 1) | (wins >> 1) | (wins & NO_WINS ? SEVENTH_WIN >> 1 : 0) | NO_WINS) & (SEVENTH_WIN - 1),
  };
}

/** Joins states that differ only in their wins. */
export function merged(states: readonly MarioState[]): MarioState[] {
  const result: MarioState[] = [];
  for (const state of states) {
    const index = result.findIndex(
      (other) =>
        other.power === state.power &&
        other.lives === state.lives &&
        other.coins === state.coins &&
        other.bossesCount === state.bossesCount,
    );
    if (index < 0) result.push(state);
    else result[index] = { ...result[index], wins: result[index].wins | state.wins };
  }
  return result;
}
