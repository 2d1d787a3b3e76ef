import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ROOT, scratch } from '../support/cli';
import { SHORT_MAP } from '../support/maps.js';
import { posixTest } from '../support/platform';
import { KEYS, Pty } from '../support/pty.js';

const snapshotOf = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`);

posixTest('packed and installed globally, it runs from any folder and writes nothing in its package', async () => {
  const prefix = scratch();
  const npm = (...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd: ROOT, encoding: 'utf8' });
  // Without scripts: they would build again under the feet of the other tests.
  const [{ filename }] = JSON.parse(npm('pack', '--json', '--ignore-scripts', '--pack-destination', prefix));
  npm('install', '--global', '--offline', '--prefix', prefix, join(prefix, filename));
  const installed = snapshotOf(join(prefix, 'lib'));

  const folder = scratch({ 'short.txt': SHORT_MAP });
  const bin = join(prefix, 'bin/mazer');
  const env = { PATH: process.env.PATH, HOME: folder };
  const mazer = (line) => execFileSync(bin, line.split(' '), { cwd: folder, env, encoding: 'utf8' });
  expect(mazer('map check spiral')).toContain('ok');
  expect(mazer('mario odds classic --games 100 --threads 2')).toContain('of 100 games');

  const pty = new Pty([bin, 'play', 'short.txt'], { folder, env: { MAZER_HOME: '' } });
  onTestFinished(() => pty.end());
  await pty.until('Score: ');
  await pty.press(KEYS.right, 'Full name');
  await pty.press('Installed', 'Installed');
  await pty.press(KEYS.enter, 'R retry');
  pty.send('q');
  await pty.exited;
  expect(mazer('scores')).toContain('Installed');
  expect(snapshotOf(join(prefix, 'lib'))).toEqual(installed);
});
