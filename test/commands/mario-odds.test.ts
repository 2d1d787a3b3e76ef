import { describe, expect, test } from 'vitest';
import { call, scratch } from '../support/cli';
import { called, objectsIn } from '../support/workplace';

describe('mario odds', () => {
  const ODDS = 'mario odds pocket --seed s --games 8000';

  test('gives the same results on any number of threads', async () => {
    const withThreads = (count) => called(`${ODDS} --json --sweep size=3,9 --sweep lives=1,2 --threads ${count}`);
    const [one, three] = [await withThreads(1), await withThreads(3)];
    expect(three.stdout).toBe(one.stdout);
    expect(objectsIn(one).map(({ world, games }) => [world.size, world.lives, games].join())).toEqual([
      '3,1,8000',
      '3,2,8000',
      '9,1,8000',
      '9,2,8000',
    ]);
  });

  test('names games that run plays again', async () => {
    const [{ examples, maxMoves }] = objectsIn(await called(`${ODDS} --json`));
    const ending = async (game) => (await called(`mario run pocket log --seed s --game ${game}`)).stdout;
    expect([await ending(examples.win), await ending(examples.loss), await ending(examples.longest)]).toEqual(
      [/^Mario won/, /^Mario lost/, new RegExp(` in ${maxMoves} moves`)].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
  });

  test('draws in ASCII if the settings say so, and works even if they are wrong', async () => {
    const isAscii = async (config) => {
      const options = { folder: scratch({ 'config.toml': config }), env: { LC_ALL: 'C.UTF-8' } };
      const { status, stdout } = await call(['mario', 'odds', 'pocket', '--games', '99'], options);
      return [status, /^[\n -~]+$/.test(stdout)];
    };
    expect([await isAscii('ascii = true'), await isAscii(''), await isAscii('nonsense')]).toEqual([
      [0, true],
      [0, false],
      [0, false],
    ]);
  });

  test('prints a report, a table with a chart, or CSV', async () => {
    expect((await called(ODDS)).stdout).toMatch(
      /Win rate 6\d\.\d\d%, 95% interval[\s\S]*median[\s\S]*Goomba[\s\S]*mazer mario watch pocket --seed s --game/,
    );
    expect((await called(`${ODDS} --sweep lives=1,9`)).stdout).toMatch(/^ +1 +\d+\.\d\d%.*\|[█▌#]+ +\|\n +9 /m);
    const [heading, row] = (await called(`${ODDS} --csv`)).stdout.split('\n').map((line) => line.split(','));
    expect([row.length, row[heading.indexOf('games')]]).toEqual([heading.length, '8000']);
  });
});
