import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, mazer, report, shown } from '../measure.js';

export function verify({ folder, rounds }) {
  /** Writes a log, and gives its size and the task of verifying it. */
  function logOf(name, world, flags = '') {
    writeFileSync(join(folder, 'world'), world);
    mazer(`mario run world ${name} --seed 3${flags}`, folder);
    return { megabytes: statSync(join(folder, name)).size / 1e6, task: () => mazer(`mario verify ${name}`, folder) };
  }

  const logs = [
    ['large grids', logOf('large', '3 100 1000 25 47 8 8 12')],
    ['small grids', logOf('small', '6000 10 1000000 25 47 8 8 12')],
    ['no grids', logOf('bare', '1000 30 1000000 25 47 8 8 12', ' --no-grids')],
  ];
  for (const [name, { megabytes, task }] of logs) {
    const [{ seconds, megabytes: memory }] = compare(rounds, task);
    const speed = { judged: megabytes / seconds, unit: ' MB/s', must: 20, higherIsBetter: true };
    report(`verify, ${name}, ${shown(megabytes, ' MB')}`, shown(seconds, ' s'), '', speed);
    report(`verify, ${name}, peak memory`, '', '', { judged: memory, unit: ' MB' });
  }

  const tenth = logOf('tenth', '100 30 1000000 25 47 8 8 12', ' --no-grids');
  const text = readFileSync(join(folder, 'bare'), 'latin1');
  let count = 0;
  const wrongLives = () => `Lives ${5 + ((count++ * 7) % 90)}`;
  writeFileSync(join(folder, 'wrong'), text.replace(/Lives \d+/g, wrongLives), 'latin1');
  const [short, clean, wrong] = compare(rounds, tenth.task, logs[2][1].task, () =>
    mazer('mario verify wrong', folder, 1),
  );
  const slowing = { judged: wrong.seconds / clean.seconds, unit: 'x', must: 3 };
  report('verify, every move wrong', shown(wrong.seconds, ' s'), `clean ${shown(clean.seconds, ' s')}`, slowing);
  const growth = shown(logs[2][1].megabytes / tenth.megabytes, '');
  const time = { judged: clean.seconds / short.seconds, unit: 'x' };
  report(`verify, size x${growth}, time`, shown(clean.seconds, ' s'), `before ${shown(short.seconds, ' s')}`, time);
}
