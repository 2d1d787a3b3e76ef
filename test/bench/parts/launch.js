import { mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Pty, ROOT } from '../../support/pty.js';
import { median, report, run, shown } from '../measure.js';
import { fillClub } from './club-fixture.mjs';

const LAUNCHES = 21;
const UNSIGNED_RUNS = 3000;

/** In milliseconds. */
async function timeToSplash(folder) {
  const pty = Pty.mazer([], { folder });
  await new Promise((seen) => pty.child.onData(() => pty.output.includes('Quit') && seen()));
  const time = performance.now() - pty.startedAt;
  await pty.end();
  return time;
}

const DECODER_START = `const start = performance.now();
require(${JSON.stringify(join(ROOT, 'dist/jschardet.cjs'))}).detect('lives = 2');
console.log(performance.now() - start);`;

export async function launch({ folder }) {
  const configured = join(folder, 'configured');
  mkdirSync(configured);
  writeFileSync(join(configured, 'config.toml'), 'lives = 2\n');
  const unsigned = join(folder, 'with-unsigned');
  fillClub(join(unsigned, 'unsigned'), Array(UNSIGNED_RUNS / 30).fill(undefined), 30);
  for (const [serial, name] of readdirSync(join(unsigned, 'unsigned')).entries())
    renameSync(join(unsigned, 'unsigned', name), join(unsigned, 'unsigned', `launch.${serial}-${name}`));
  const times = [[], [], [], [], []];
  for (let round = 0; round < LAUNCHES; round++) {
    times[0].push(run([process.execPath, '-e', '0'], folder).seconds * 1000);
    times[1].push(Number(run([process.execPath, '-e', DECODER_START], folder).stdout));
    times[2].push(await timeToSplash(folder));
    times[3].push(await timeToSplash(configured));
    times[4].push(await timeToSplash(unsigned));
  }
  const [node, decoder, plain, withConfig, withUnsigned] = times.map(median);
  const limits = { unit: 'x', must: 5 };
  report('launch to the splash', shown(plain, ' ms'), `node -e 0 ${shown(node, ' ms')}`, {
    judged: plain / node,
    ...limits,
  });
  report('with 3,000 unsigned runs', shown(withUnsigned, ' ms'), '', { judged: withUnsigned / node, ...limits });
  report('with a config, less the decoder', shown(withConfig, ' ms'), `the decoder ${shown(decoder, ' ms')}`, {
    judged: (withConfig - decoder) / node,
    ...limits,
  });
}
