import { expect } from 'vitest';
import { mazer, scratch } from '../support/cli';
import { linuxTest } from '../support/platform';

const UNSET = { MAZER_HOME: '', XDG_DATA_HOME: '', XDG_CONFIG_HOME: '' };
/** As for a user with no `HOME` and no account. */
const NO_HOME = `require('node:os').homedir = () => {
  if (process.env.HOME === undefined) throw Object.assign(new Error(), { code: 'ERR_SYSTEM_ERROR' });
  return process.env.HOME;
};`;

/** What a command prints after `pretence` has run.  */
function outputOf(command, env, pretence = '') {
  const folder = scratch({ 'pretence.cjs': pretence });
  const { stdout, stderr } = mazer([command], {
    folder,
    env: { ...UNSET, HOME: '/h', NODE_OPTIONS: '--require ./pretence.cjs', ...env },
  });
  return stdout + stderr;
}

function expectFolders(help, data, config) {
  expect(help).toContain(` ${data}/score.txt`);
  expect(help).toContain(` ${config}/config.toml`);
}

linuxTest.each([
  ['/data', '/data/mazer', '/data/mazer'],
  ['data', '/h/.local/share/mazer', '/h/.config/mazer'],
  ['~/data', '/h/.local/share/mazer', '/h/.config/mazer'],
])('XDG folders of %s', (value, data, config) => {
  expectFolders(outputOf('--help', { XDG_DATA_HOME: value, XDG_CONFIG_HOME: value }), data, config);
});

linuxTest.each([
  ['darwin', '/h/Library/Application Support/mazer', '/h/Library/Preferences/mazer'],
  ['win32', '/local/mazer/Data', '/h/AppData/Roaming/mazer/Config'],
])('the folders on %s stay where they have always been', (platform, data, config) => {
  const pretence = `Object.defineProperty(process, 'platform', { value: '${platform}' });`;
  expectFolders(outputOf('--help', { LOCALAPPDATA: '/local', APPDATA: '' }, pretence), data, config);
});

linuxTest('a user with no home folder is told so, unless the XDG variables make up for it', () => {
  expect(outputOf('scores', { HOME: undefined }, NO_HOME)).toMatch(/no home folder; set HOME or MAZER_HOME/);
  const env = { HOME: undefined, XDG_DATA_HOME: '/d', XDG_CONFIG_HOME: '/c' };
  expectFolders(outputOf('--help', env, NO_HOME), '/d/mazer', '/c/mazer');
});
