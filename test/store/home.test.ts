import { homedir } from 'node:os';
import { afterEach, expect, vi } from 'vitest';
import { findHome } from '../../src/store/home';
import { linuxTest } from '../support/platform';

afterEach(() => vi.unstubAllEnvs());

linuxTest.each([
  ['/data', '/data/mazer/score.txt', '/data/mazer/config.toml'],
  ['data', `${homedir()}/.local/share/mazer/score.txt`, `${homedir()}/.config/mazer/config.toml`],
  ['~/data', `${homedir()}/.local/share/mazer/score.txt`, `${homedir()}/.config/mazer/config.toml`],
])('XDG folders of %s', (value, scores, config) => {
  vi.stubEnv('XDG_DATA_HOME', value).stubEnv('XDG_CONFIG_HOME', value);
  expect(findHome({}, '')).toMatchObject({ scores, config });
});
