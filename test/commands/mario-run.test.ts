import { existsSync, linkSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { objectsIn, WORLD, workplace } from '../support/workplace';

describe('mario run', () => {
  test('writes a log that verifies, and prints the outcome and a seed that gives it again', () => {
    const place = workplace({ 'w.txt': WORLD });
    const [, ending, seed] = /^(.*)\nSeed: (.*)\n/.exec(place.run('mario run w.txt game.log').stdout);
    expect(place.read('game.log').endsWith(`\n\n${ending}\n`)).toBe(true);
    expect(place.run(`mario run - - --seed ${seed}`, WORLD).stdout).toBe(place.read('game.log'));
    expect(objectsIn(place.run('mario verify game.log --json'))).toMatchObject([{ problems: [] }]);
  });

  test.each([
    ['w.txt out.log', 'mazer mario run w.txt out.log'],
    ['classic --seed 7', 'mazer mario run classic game.log'],
    ['test.txt out.log', 'mazer mario run test.txt out.log'],
    ['wacth classic', 'did you mean watch?'],
  ])('"mario %s" suggests "%s"', (line, advice) => {
    const { status, stderr } = workplace({ 'w.txt': WORLD }).run(`mario ${line}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(advice)]);
  });

  test.each([
    ['w.txt ./w.txt', /this is the world file/],
    ['w.txt link.txt', /this is the world file/],
    ['huge.txt old.log', /over 2 GB; use --no-grids/],
    ['w.txt old.log --max-size 50', /over 50 B/],
    ['old.log old.log', /not a number/],
    ['w.txt nowhere/new.log', /its folder does not exist/],
    ...(existsSync('/dev/full') ? [['w.txt /dev/full', /the disk is full/]] : []),
  ])('%s is refused, and leaves every file as it was', (files, message) => {
    const place = workplace({ 'w.txt': WORLD, 'huge.txt': '3 1000 1000 25 47 8 8 12', 'old.log': 'old' });
    linkSync(join(place.folder, 'w.txt'), join(place.folder, 'link.txt'));
    expect(place.run(`mario run ${files} --seed 1`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
    expect([place.read('w.txt'), place.read('old.log'), readdirSync(place.folder).length]).toEqual([WORLD, 'old', 4]);
  });
});
