import type { HelpTopic } from '../menu/help-pages';
import type { Canvas } from './canvas';
import type { Key, Mouse } from './input';

/** One screen. It takes keys and ticks, and draws; it has no timers of its own. */
export interface Scene {
  draw(canvas: Canvas): void;
  /** Q, `?`, Ctrl-C and Ctrl-Z are the app's, and so is Esc unless the scene has `back`. */
  key(key: Key): void;

  /** Milliseconds between ticks, or `undefined` while nothing moves. */
  readonly tickPeriod?: number;
  tick?(): void;

  /** The scene beneath shows around this one. */
  readonly isOverlay?: boolean;
  /** A text field has the keyboard, so Q and `?` are characters. */
  readonly isTyping?: boolean;
  readonly helpTopic?: HelpTopic;
  paste?(text: string): void;
  mouse?(event: Mouse): void;
  back?(): void;

  /** The player cannot see the screen, or has only just got it back. */
  pause?(): void;
  /** The scene above has gone. */
  uncover?(): void;
  /** Asked before the program quits. Calls `proceed`, now or after asking the player, or never. */
  confirmLeaving?(proceed: () => void): void;
  /** The scene is going, or the program is. Nothing can be asked or waited for. */
  close?(): void;
}
