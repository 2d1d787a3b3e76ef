import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, mazer, report } from '../measure.js';

/** A map of food, with the start in its corner and whatever `tileAt` gives for a row and column. */
const full = (tileAt) =>
  Array.from({ length: 24 * 80 }, (_, at) => (at === 0 ? 'o' : tileAt(Math.floor(at / 80), at % 80) || '+'));

/** Nine warps along the third row, and their twins the other way round along the last but three. */
const warpAt = (row, column) => column % 9 === 2 && { 2: '123456789', 20: '987654321' }[row]?.[(column - 2) / 9];

export function par({ folder, rounds }) {
  // A shipped map would measure nothing, since the build has worked out its par.
  const save = (name, cells) => writeFileSync(join(folder, name), cells.join('').replace(/.{80}/g, '$&\n'));
  const pillar = (row, column) => (80 * row + column) % 7 === 3 && row % 2 === 1;
  const gate = (row, column) => pillar(row, column) && '^>v<'[(row + column) % 4];
  const tiled = full((row, column) => warpAt(row, column) || gate(row, column));
  let food = 0;
  const sparse = tiled.map((cell) => (cell !== '+' || ++food % 97 === 0 ? cell : 'b'));
  save(
    'open',
    full(() => false),
  );
  save(
    'pillars',
    full((row, column) => pillar(row, column) && '#'),
  );
  save('tiled', tiled);
  save('sparse', sparse);
  save(
    'plain',
    sparse.map((cell) => ('o+b'.includes(cell) ? cell : '#')),
  );
  save(
    'rooms',
    full((_, column) => column % 10 === 9 && column < 79 && '>'),
  );
  for (const [work, map, must] of [
    ['18 food', 'plain', 1],
    ['18 food, warps and gates', 'sparse', 1],
    ['all food', 'open', 2],
    ['all food, with pillars', 'pillars', 2],
    ['all food, warps and gates', 'tiled', 2],
    ['all food, no way back', 'rooms', 2],
  ]) {
    const [check] = compare(rounds, () => mazer(`map check ${map}`, folder));
    report(`par, ${work}`, '', '', { judged: check.seconds, unit: ' s', must });
  }
}
