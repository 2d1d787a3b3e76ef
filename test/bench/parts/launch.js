import { Pty } from '../../support/pty.js';
import { median, report, run, shown } from '../measure.js';

const LAUNCHES = 21;

export async function launch({ folder }) {
  const [bare, splash] = [[], []];
  for (let round = 0; round < LAUNCHES; round++) {
    bare.push(run([process.execPath, '-e', '0'], folder).seconds * 1000);
    const pty = Pty.mazer([], { folder });
    await new Promise((seen) => pty.child.onData(() => pty.output.includes('Quit') && seen()));
    splash.push(performance.now() - pty.startedAt);
    await pty.end();
  }
  const [ours, node] = [median(splash), median(bare)];
  report('launch to the splash', shown(ours, ' ms'), `node -e 0 ${shown(node, ' ms')}`, {
    judged: ours / node,
    unit: 'x',
    must: 3,
    aim: 2,
  });
}
