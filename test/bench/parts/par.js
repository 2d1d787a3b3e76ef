import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, mazer, report } from '../measure.js';

export function par({ folder, rounds }) {
  const full = (isWall) => Array.from({ length: 24 * 80 }, (_, at) => (at === 0 ? 'o' : isWall(at) ? '#' : '+'));
  const save = (name, cells) => writeFileSync(join(folder, name), cells.join('').replace(/.{80}/g, '$&\n'));
  save(
    'open',
    full(() => false),
  );
  save(
    'pillars',
    full((at) => at % 7 === 3 && Math.floor(at / 80) % 2 === 1),
  );
  for (const [work, map, must] of [
    ['18 food', 'minotaur', 1],
    ['all food', 'open', 2],
    ['all food, with pillars', 'pillars', 2],
  ]) {
    const [check] = compare(rounds, () => mazer(`map check ${map}`, folder));
    report(`par, ${work}`, '', '', { judged: check.seconds, unit: ' s', must, aim: 0.2 });
  }
}
