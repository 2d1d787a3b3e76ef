import { closeSync, openSync, rmSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { compare, mazer, report, run, shown } from '../measure.js';

const SMALL = '3 10 3 25 47 8 8 12';
const seconds = (result) => shown(result?.seconds, ' s');

export function odds({ folder, baseline, rounds }) {
  for (const [name, world, games] of [
    ['small', SMALL, 1_500_000],
    ['large', '5 50 1000 25 47 8 8 12', 25_000],
  ]) {
    writeFileSync(join(folder, 'world'), world);
    const ours = (threads) => () => mazer(`mario odds world --seed 1 --games ${games} --threads ${threads}`, folder);
    const [native, one, two] = compare(
      rounds,
      baseline && (() => run([baseline, 'world', `${games}`], folder)),
      ours(1),
      ours(2),
    );
    const ratio = { judged: one.seconds / native?.seconds, unit: 'x', must: 1.8 };
    report(`odds, ${name} world, one thread`, seconds(one), `baseline ${seconds(native)}`, ratio);
    const gain = { judged: one.seconds / two.seconds, unit: 'x', must: 1.6, higherIsBetter: true };
    report(`odds, ${name} world, two threads`, seconds(two), `one thread ${seconds(one)}`, gain);
  }
}

function plainWrite(path, bytes) {
  const chunk = Buffer.alloc(256 * 1024, 'x');
  const started = performance.now();
  const descriptor = openSync(path, 'w');
  for (let left = bytes; left > 0; ) left -= writeSync(descriptor, chunk, 0, Math.min(left, chunk.length));
  closeSync(descriptor);
  return { seconds: (performance.now() - started) / 1000 };
}

export function log({ folder, rounds }) {
  const path = join(folder, 'game.log');
  const afresh = (task) => () => {
    rmSync(path, { force: true });
    return task();
  };
  writeFileSync(join(folder, 'world'), '5 100 1000 25 47 8 8 12');
  const write = afresh(() => mazer('mario run world game.log --seed 3', folder));
  write();
  const { size } = statSync(path);
  const [plain, ours] = compare(
    rounds,
    afresh(() => plainWrite(path, size)),
    write,
  );
  const ratio = { judged: ours.seconds / plain.seconds, unit: 'x', must: 2.5 };
  report(`run, ${shown(size / 1e9, ' GB')} log`, seconds(ours), `plain write ${seconds(plain)}`, ratio);
  report('run, peak memory', '', '', { judged: ours.megabytes, unit: ' MB', must: 150 });

  writeFileSync(join(folder, 'world'), '1000 30 1000000 25 47 8 8 12');
  const [bare] = compare(
    rounds,
    afresh(() => mazer('mario run world game.log --seed 3 --no-grids', folder)),
  );
  const megabytes = statSync(path).size / 1e6;
  const speed = { judged: megabytes / bare.seconds, unit: ' MB/s', must: 200, higherIsBetter: true };
  report(`run --no-grids, ${shown(megabytes, ' MB')} log`, seconds(bare), '', speed);
  rmSync(path);
}

export function scaling({ folder, rounds }) {
  const pair = (work, one, ten, growth = 10) => {
    const [small, large] = compare(rounds, one, ten);
    const ratio = { judged: large.seconds / small.seconds, unit: 'x' };
    report(`${work} x${shown(growth, '')}, time`, seconds(large), `before ${seconds(small)}`, ratio);
    const memory = { judged: large.megabytes / small.megabytes, unit: 'x' };
    report(
      `${work} x${shown(growth, '')}, memory`,
      shown(large.megabytes, ' MB'),
      `before ${shown(small.megabytes, ' MB')}`,
      memory,
    );
  };
  writeFileSync(join(folder, 'world'), SMALL);
  const games = (count) => () => mazer(`mario odds world --seed 1 --threads 1 --games ${count}`, folder);
  pair('odds, games', games(300_000), games(3_000_000));

  const runOf = (levels) => {
    writeFileSync(join(folder, `${levels}`), `${levels} 30 1000000 25 47 8 8 12`);
    return () => mazer(`mario run ${levels} ${levels}.log --seed 1 --no-grids`, folder);
  };
  const [short, long] = [400, 4000].map(runOf);
  const [few, many] = [short, long].map((task) => Number(/in (\d+) moves/.exec(task().stdout)[1]));
  pair('run, moves', short, long, many / few);
}
