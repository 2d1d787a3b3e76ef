import type { Canvas } from '../../kit/canvas';
import type { Key } from '../../kit/input';
import type { KeyTable } from '../../kit/keys';

/** A room's screen while a race is on. */
export interface RacePage {
  readonly keys: KeyTable;
  /** Returns true for a key that is to do nothing. */
  intercept(key: Key): boolean;
  refresh?(): void;
  pause(): void;
  draw(window: Canvas): void;
}
