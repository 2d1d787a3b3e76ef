import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import { type Input, STOP } from '../../../mazer/rules/game';
import type { KeyAction } from '../../../store/config/config';
import type { App } from '../../app';
import { type Key, keyLabel } from '../../kit/input';

const INPUTS: Partial<Record<KeyAction, Input>> = { up: UP, down: DOWN, left: LEFT, right: RIGHT, stop: STOP };

/** How a key steers, by the player's own bindings. */
export function inputOf(app: App, key: Key): Input | undefined {
  const action = app.actionOf(key);
  return action && INPUTS[action];
}

/** The player's four directions, for a row of a key table. */
export function directionKeys({ config: { keys } }: App): { keys: string[]; label: string } {
  const ways = [keys.left, keys.up, keys.down, keys.right];
  return { keys: ways.flat(), label: ways.map(([name = '']) => keyLabel(name)).join('') };
}
