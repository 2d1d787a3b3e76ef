import { homedir } from 'node:os';
import { afterEach, expect, vi } from 'vitest';
import { findHome } from '../../src/store/home';
import { linuxTest, pretendPlatform } from '../support/platform';

afterEach(() => vi.unstubAllEnvs());

linuxTest.each([
  ['/data', '/data/mazer/score.txt', '/data/mazer/config.toml'],
  ['data', `${homedir()}/.local/share/mazer/score.txt`, `${homedir()}/.config/mazer/config.toml`],
  ['~/data', `${homedir()}/.local/share/mazer/score.txt`, `${homedir()}/.config/mazer/config.toml`],
])('XDG folders of %s', (value, scores, config) => {
  vi.stubEnv('XDG_DATA_HOME', value).stubEnv('XDG_CONFIG_HOME', value);
  expect(findHome({}, '')).toMatchObject({ scores, config });
});

linuxTest.each([
  ['darwin', '/h/Library/Application Support/mazer/score.txt', '/h/Library/Preferences/mazer/config.toml'],
  ['win32', '/local/mazer/Data/score.txt', '/h/AppData/Roaming/mazer/Config/config.toml'],
])('the folders on %s stay where they have always been', (platform, scores, config) => {
  pretendPlatform(platform);
  vi.stubEnv('HOME', '/h').stubEnv('LOCALAPPDATA', '/local').stubEnv('APPDATA', '');
  expect(findHome({}, '')).toMatchObject({ scores, config });
});
