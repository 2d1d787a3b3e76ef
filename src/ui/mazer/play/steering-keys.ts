import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import { type Input, STOP } from '../../../mazer/rules/game';
import type { KeyAction } from '../../../store/config/config';
import type { App } from '../../app';
import type { Key } from '../../kit/input';

const INPUTS: Partial<Record<KeyAction, Input>> = { up: UP, down: DOWN, left: LEFT, right: RIGHT, stop: STOP };

/** How a key steers, by the player's own bindings. */
export function inputOf(app: App, key: Key): Input | undefined {
  const action = app.actionOf(key);
  return action && INPUTS[action];
}
