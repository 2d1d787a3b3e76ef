import { existsSync, linkSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { objectsIn, WORLD, workplace } from '../support/workplace';

describe('mario run', () => {
  test('writes a log that verifies, and prints the outcome and a seed that gives it again', async () => {
    const place = workplace({ 'w.txt': WORLD });
    const [, ending, seed] = /^(.*)\nSeed: (.*)\n/.exec((await place.call('mario run w.txt game.log')).stdout);
    expect(place.read('game.log').endsWith(`\n\n${ending}\n`)).toBe(true);
    expect(place.run(`mario run - - --seed ${seed}`, WORLD).stdout).toBe(place.read('game.log'));
    expect(objectsIn(await place.call('mario verify game.log --json'))).toMatchObject([{ problems: [] }]);
  });

  test.each([
    ['w.txt out.log', 'mazer mario run w.txt out.log'],
    ['classic --seed 7', 'mazer mario run classic mazer.log'],
    ['test.txt out.log', 'mazer mario run test.txt out.log'],
    ['wacth classic', 'did you mean watch?'],
  ])('"mario %s" suggests "%s"', async (line, advice) => {
    const { status, stderr } = await workplace({ 'w.txt': WORLD }).call(`mario ${line}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(advice)]);
  });

  const LOG = readFileSync(join(ROOT, 'test/golden/mario-log.txt'), 'utf8');

  test.each([
    ['a program', 'int main() {}\n'],
    ['another world', WORLD],
    ['a picture', '\x89PNG\0\0'],
    ["a student's log", LOG.replaceAll(' | ', '. ')],
    ['our log with a note in it', LOG.replace('Level 1', 'Why?\nLevel 1')],
    ['our log with a note after it', `${LOG}Mine differs.\n`],
    ['a log that is cut short', LOG.slice(0, LOG.lastIndexOf('Mario'))],
  ])('replaces %s only with --force', async (_, text) => {
    const place = workplace({ out: text });
    const refusal = { status: 1, stdout: '', stderr: expect.stringMatching(/^out: .*--force.*\n$/) };
    expect([await place.call('mario run pocket out'), place.read('out')]).toEqual([refusal, text]);
    expect((await place.call('mario run pocket out --force')).status).toBe(0);
    expect(place.read('out')).toMatch(/ moves?\.\n$/);
  });

  test('replaces an empty file, and a log of its own of any size, with grids or without', async () => {
    const place = workplace({ out: '', 'wide.txt': '1 1000 1 0 0 50 50 0', 'long.txt': '20 40 999 25 47 8 8 12' });
    for (const world of ['pocket', 'wide.txt', 'long.txt', 'long.txt --no-grids', 'pocket']) {
      expect(await place.call(`mario run ${world} out --seed 1`)).toMatchObject({ status: 0, stderr: '' });
    }
  });

  test.each([
    ['w.txt ./w.txt --force', /this is the world file/],
    ['w.txt ./w.txt', /this is the world file/],
    ['w.txt link.txt', /this is the world file/],
    ['huge.txt old.log', /over 2 GB; use --no-grids/],
    ['w.txt old.log --max-size 50', /over 50 B/],
    ['old.log old.log', /not a number/],
    ['w.txt nowhere/new.log', /its folder does not exist/],
    ...(existsSync('/dev/full') ? [['w.txt /dev/full', /the disk is full/]] : []),
  ])('%s is refused, and leaves every file as it was', async (files, message) => {
    const place = workplace({ 'w.txt': WORLD, 'huge.txt': '3 1000 1000 25 47 8 8 12', 'old.log': 'old' });
    linkSync(join(place.folder, 'w.txt'), join(place.folder, 'link.txt'));
    expect(await place.call(`mario run ${files} --seed 1`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
    expect([place.read('w.txt'), place.read('old.log'), readdirSync(place.folder).length]).toEqual([WORLD, 'old', 4]);
  });
});
