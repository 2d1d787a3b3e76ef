import type { Canvas } from './canvas';
import type { Key, Mouse } from './input';
import type { KeyTable } from './keys';

/** One screen. It takes keys and ticks, and draws; it has no timers of its own. */
export interface Scene {
  /** It only draws: no state changes here. */
  draw(canvas: Canvas): void;
  /** Read afresh for each key. Esc goes back, Q quits and `?` helps, unless the table has a row for them. */
  readonly keys: KeyTable;
  /** Sees each key before the table does. Returns true to keep it from the table. */
  intercept?(key: Key): boolean;
  /** A key that no row takes, or a paste, which comes as the key `paste` with all of its text. */
  key?(key: Key): void;
  /** Before each drawing: the place to take in what another thread has found, or the window's size. */
  refresh?(): void;

  /** Milliseconds between ticks, or `undefined` while nothing moves. */
  readonly tickPeriod?: number;
  /** Returns false if there is nothing new to draw. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most scenes change at every tick, and return nothing
  tick?(): boolean | void;

  /** The scene beneath shows around this one. */
  readonly isOverlay?: boolean;
  /** A text field has the keyboard, so Q and `?` are characters. */
  readonly isTyping?: boolean;
  /** What the help says above the keys. */
  readonly about?: { readonly title: string; readonly text: string };
  /** For dragging, and clicks on nothing that the drawing made clickable. Without it, the wheel is the arrows. */
  mouse?(event: Mouse): void;

  /** The player cannot see the screen, or has only just got it back. */
  pause?(): void;
  /** The scene above has gone. */
  uncover?(): void;
  /** Asked before the program quits. Calls `proceed`, now or after asking the player, or never. */
  confirmLeaving?(proceed: () => void): void;
  /** The scene is going, or the program is. Nothing can be asked or waited for. */
  close?(): void;
}
