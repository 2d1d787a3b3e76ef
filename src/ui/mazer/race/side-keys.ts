import { DIRECTION_NAMES, DIRECTIONS } from '../../../core/direction';
import { type Input, STOP } from '../../../mazer/rules/game';
import type { KeyBindings } from '../../../store/config/config';
import { keyLabel } from '../../kit/input';

const WASD = ['w', 's', 'a', 'd'];
/** Beside the arrows on a laptop, and the keypad's 0 with and without Num Lock. */
const ARROWS_DASH = ['/', '.', '0', 'insert'];

export interface SideKeys {
  /** `WASD` or `arrows`. */
  readonly label: string;
  readonly stopLabel: string;
  readonly inputs: ReadonlyMap<string, Input>;
  readonly dash: readonly string[];
}

const isLetter = (name: string): boolean => /^\p{L}$/u.test(name);

/** O has WASD, or the four letters that the player has bound in their place, such as ZQSD. */
function letterKeys(bound: KeyBindings): SideKeys {
  const own = DIRECTION_NAMES.flatMap((way) => bound[way].filter(isLetter).slice(0, 1));
  const [up, down, left, right] = own.length === WASD.length ? own : WASD;
  const inputs = new Map<string, Input>(DIRECTIONS.map((way) => [[up, down, left, right][way], way]));
  return {
    label: [up, left, down, right].map(keyLabel).join(''),
    stopLabel: 'Space',
    inputs: inputs.set('space', STOP),
    dash: [...bound.dash.filter((name) => !ARROWS_DASH.includes(name) && !inputs.has(name)), 'ctrl-f'],
  };
}

/** X has the arrows, and the numeric keypad beside them. */
function arrowKeys(bound: KeyBindings): SideKeys {
  const inputs = new Map<string, Input>([['enter', STOP]]);
  for (const [input, action] of ([...DIRECTION_NAMES, 'stop'] as const).entries()) {
    for (const digit of bound[action].filter((name) => /^\d$/.test(name))) inputs.set(digit, input as Input);
  }
  for (const way of DIRECTIONS) inputs.set(DIRECTION_NAMES[way], way);
  return { label: 'Arrows', stopLabel: 'Enter', inputs, dash: ARROWS_DASH.filter((name) => !inputs.has(name)) };
}

/** The two at one keyboard are noughts and crosses, which can be told apart without colour. */
export const SIDES = ['O', 'X'];

/** By seat. */
export const sideKeys = (bound: KeyBindings): SideKeys[] => [letterKeys(bound), arrowKeys(bound)];
