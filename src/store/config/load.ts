import { dirname, resolve } from 'node:path';
import { shipped } from '../../system/folders';
import { displayName, readStoredText, readText, readTextIfPresent, readUtf8 } from '../../system/read-text';
import { expandHome } from '../../system/typed-path';
import { findHome, type Home, type HomeFlags } from '../home';
import { findConfiguredMap, type MapSource, mapOf, type NamedMap } from '../library';
import { type Config, type ConfigLayer, KEY_ACTIONS, type KeyBindings, parseConfig, type Settings } from './config';

const DEFAULT_CONFIG = shipped('assets', 'config.toml');

/** A key that the player has bound is taken away from whatever it does by default. */
function merged(defaults: ConfigLayer, own: ConfigLayer): Config {
  const taken = Object.values(own.keys).flat();
  const keys = KEY_ACTIONS.map((action) => [
    action,
    own.keys[action] ?? defaults.keys[action]?.filter((key) => !taken.includes(key)),
  ]);
  return { ...(defaults.settings as Settings), ...own.settings, keys: Object.fromEntries(keys) as KeyBindings };
}

const besideConfig = (home: Home, path: string): string => resolve(dirname(home.config), expandHome(path));

export interface Setup {
  readonly home: Home;
  readonly config: Config;
  /** From `--player`. */
  readonly player?: string;
}

export interface SetupFlags extends HomeFlags, Partial<Pick<Settings, 'speed' | 'difficulty'>> {
  readonly player?: string;
}

/** The defaults, then the player's file, then the flags. A file named by `--config` must exist. */
export function loadSetup(flags: SetupFlags, folder?: string): Setup {
  const home = findHome(flags, folder);
  const ownText = flags.config === undefined ? readTextIfPresent(home.config) : readText(home.config);
  const config = merged(
    parseConfig(readUtf8(DEFAULT_CONFIG), DEFAULT_CONFIG),
    parseConfig(ownText ?? '', displayName(home.config)),
  );
  const { speed = config.speed, difficulty = config.difficulty, player } = flags;
  const club = home.club ?? (config.club && besideConfig(home, config.club));
  return { home: { ...home, club }, config: { ...config, speed, difficulty }, player };
}

/** The config's `map`. It does not depend on the folder that the program was started in. */
export const defaultMap = ({ home, config }: Setup): MapSource =>
  findConfiguredMap(config.map, besideConfig(home, config.map), home);

/** For screens, which must never wait on a pipe. */
export const loadDefaultMap = (setup: Setup): NamedMap => mapOf(defaultMap(setup), readStoredText);
