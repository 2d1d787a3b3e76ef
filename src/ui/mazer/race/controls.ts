import { DIRECTION_NAMES } from '../../../core/direction';
import type { Input } from '../../../mazer/rules/game';
import type { KeyAction } from '../../../store/config/config';
import type { App } from '../../app';
import { type Key, keyLabel } from '../../kit/input';
import type { Binding } from '../../kit/keys';

const WASD = ['w', 's', 'a', 'd'];
/** Beside the arrows on a laptop, and the keypad's 0 with and without Num Lock. */
const ARROWS_DASH = ['/', '.', '0', 'insert'];

/** The two at one keyboard are noughts and crosses, which can be told apart without colour. */
export const SIDES = ['O', 'X'];

/** The keys of one seat. */
export interface Controls {
  /** For all four ways, as `WASD`. */
  readonly label: string;
  /** By `Input`: up, down, left, right and stop. */
  readonly inputs: readonly (readonly string[])[];
  readonly dash: readonly string[];
}

export function inputOf({ inputs }: Controls, { name }: Key): Input | undefined {
  const input = inputs.findIndex((names) => names.includes(name));
  return input < 0 ? undefined : (input as Input);
}

export function ownControls(app: App): Controls {
  const { up, down, left, right, stop } = app.config.keys;
  const label = [left, up, down, right].map(([name = '']) => keyLabel(name)).join('');
  return { label, inputs: [up, down, left, right, stop], dash: app.keysOf('dash') };
}

/** O has WASD, or the four letters that the player has bound in their place. X has the arrows and the keypad. */
export function sideControls({ config: { keys } }: App): Controls[] {
  const letters = DIRECTION_NAMES.flatMap((way) => keys[way].filter((name) => /^\p{L}$/u.test(name)).slice(0, 1));
  const [up, down, left, right] = letters.length === WASD.length ? letters : WASD;
  const noughts = [up, down, left, right, 'space'];
  const digits = (action: KeyAction) => keys[action].filter((name) => /^\d$/.test(name));
  const crosses = [...DIRECTION_NAMES.map((way) => [way, ...digits(way)]), ['enter', ...digits('stop')]];
  return [
    {
      label: [up, left, down, right].map(keyLabel).join(''),
      inputs: noughts.map((name) => [name]),
      dash: [...keys.dash.filter((name) => !ARROWS_DASH.includes(name) && !noughts.includes(name)), 'ctrl-f'],
    },
    { label: 'Arrows', inputs: crosses, dash: ARROWS_DASH.filter((name) => !crosses.flat().includes(name)) },
  ];
}

/** A letter, or a spare key for a player who has given the letter another job. */
export const freeKey = (app: App, letter: string, spare = `ctrl-${letter}`): string =>
  app.actionOf({ name: letter }) ? spare : letter;

/** The same key on every screen that leads to practice. */
export const practiceKey = (app: App, help: string, run: () => void): Binding => ({
  keys: [freeKey(app, 'e')],
  hint: 'practise',
  help,
  run,
});
