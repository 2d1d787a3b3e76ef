import type { RuleSettings } from '../../mazer/rules/course';
import type { Speed } from '../../mazer/rules/rules';

export const THEME_NAMES = ['default', 'light', 'colour-blind', 'terminal', 'monochrome'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export const KEY_ACTIONS = [
  'up',
  'down',
  'left',
  'right',
  'stop',
  'dash',
  'pause',
  'restart',
  'ghost',
  'help',
] as const;
export type KeyAction = (typeof KEY_ACTIONS)[number];
export type KeyBindings = Readonly<Record<KeyAction, readonly string[]>>;

export const SNAKE_LENGTHS = { least: 1, most: 40 };

/** The top-level settings, under the names that they have in the file. */
export interface Settings extends RuleSettings {
  readonly map: string;
  readonly speed: Speed;
  readonly snake_length: number;
  readonly ghost: boolean;
  readonly theme: ThemeName;
  readonly ascii: boolean;
  readonly sound: boolean;
  /** A folder shared with friends, as it was written. `Home.club` is its whole path. */
  readonly club?: string;
}

export interface Config extends Settings {
  readonly keys: KeyBindings;
}
