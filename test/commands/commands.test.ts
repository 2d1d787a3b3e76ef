import { spawnSync } from 'node:child_process';
import { existsSync, linkSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mazer, PROGRAM, ROOT, scratch } from '../support/cli';
import { mapText, SHORT_MAP } from '../support/maps.js';

const COMMANDS = [
  '',
  'play',
  'scores',
  'replay',
  'map',
  'map list',
  'map check',
  'map new',
  'map edit',
  'mario',
  'mario run',
  'mario watch',
  'mario odds',
  'mario verify',
];
const WORLD = '2\n4\n3\n20\n20\n20\n20\n20\n';

/** A folder with files in it, and ways to run the program there and read what it left. */
function workplace(files = {}) {
  const folder = scratch(files);
  return {
    folder,
    run: (line, input) => mazer(line.split(' ').filter(Boolean), { folder, input }),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
  };
}

const run = (line, files) => workplace(files).run(line);
const objectsIn = ({ stdout }) => stdout.trimEnd().split('\n').map(JSON.parse);

describe('everywhere', () => {
  test.each(COMMANDS)('mazer %s --help has an example and the common flags', (command) => {
    expect(run(`${command} --help`)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/--config[\s\S]*Examples?:\n {2}mazer/),
    });
  });

  test('--version', () => {
    expect(run('mario run --version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
  });

  test.each([
    'paly',
    'map',
    'map list extra',
    'play --speed warp',
    'mario run classic',
    'mario odds classic --games 0',
    'mario odds classic --json --csv',
    'mario odds classic --sweep lifes=1',
    'map new x --food 0',
  ])('mazer %s is wrong usage', (line) =>
    expect(run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/\S/) }),
  );

  test.each([
    ['', /needs a terminal/],
    ['mario watch', /needs a terminal/],
    ['play gone.txt', /^gone\.txt: cannot read: no such file/],
    ['play bad.txt', /^bad\.txt:1:1: this is not a map/],
    ['map edit bad.txt', /not a map, so the editor leaves it alone/],
    ['mario watch bad.txt', /^bad\.txt:1: "hello" is not a number/],
    ['mario run . log', /this is a folder/],
    ['mario odds /dev/zero', /over 1 MB/],
    ['mario odds classic --sweep koopas=90', /koopas=90 is impossible/],
    ['replay bad.txt', /not a Mazer replay/],
    ['scores --config bad.txt', /^bad\.txt:1:\d+: this is not valid TOML/],
    ['scores --config gone.toml', /no such file/],
  ])('mazer %s gives one line and exit 1', (line, message) => {
    const { status, stdout, stderr } = run(line, { 'bad.txt': 'hello' });
    expect([status, stdout, stderr.split('\n')]).toEqual([1, '', [expect.stringMatching(message), '']]);
  });

  test.each(['mario run marathon -', 'mario odds classic --sweep lives=1..9000 --games 99 --csv'])(
    'a closed pipe is no error for %s',
    (line) => {
      const script = `"$0" "$1" ${line} | head -n 1 >/dev/null; exit \${PIPESTATUS[0]}`;
      expect(spawnSync('bash', ['-c', script, process.execPath, PROGRAM], { encoding: 'utf8' })).toMatchObject({
        status: 0,
        stderr: '',
      });
    },
  );
});

describe('scores', () => {
  test('the starter table stands in, and nothing is written', () => {
    const place = workplace();
    const entries = objectsIn(place.run('scores --json'));
    expect([entries.length, entries[0], readdirSync(place.folder)]).toEqual([
      10,
      { rank: 1, score: 1200, name: 'Deborah Q. Public' },
      [],
    ]);
  });

  test('a line that cannot be read is reported, and names stay text', () => {
    const { status, stdout, stderr } = run('scores --scores own.txt', { 'own.txt': 'oops\n5 \x1b[2Jx\n' });
    expect([status, stdout, stderr]).toEqual([
      0,
      'Top ten\n\n1.  5  \\x1b[2Jx\n',
      expect.stringMatching(/^own\.txt:1: "oops"/),
    ]);
  });
});

describe('map', () => {
  test('check passes every listed map, and gives the default one its par', () => {
    const names = [...run('map list').stdout.matchAll(/^shipped +\d+ +(\S+)/gm)].map(([, name]) => name);
    const results = objectsIn(run(`map check --json ${names.join(' ')}`));
    expect(results.filter(({ ok }) => ok).length).toBe(readdirSync(join(ROOT, 'maps')).length);
    expect(results[0]).toMatchObject({
      file: 'map',
      problems: [],
      food: 4,
      par: { ticks: 172, score: 1228, exact: true },
    });
  });

  test('check shows every problem under its row, and goes on to the next map', () => {
    const { status, stdout } = run('map check bad.txt gone.txt ok.txt', {
      'bad.txt': mapText('oé+#+'),
      'ok.txt': SHORT_MAP,
    });
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^bad.txt:3:3: "é".*\nbad.txt:3:6: this food is walled off.*\n#o\?\+#\+#+\n {2}\^ {2}\^\nbad.txt: 2 problems\nok.txt: ok/,
    );
  });

  test('check judges by the difficulty', () => {
    const lane = 'b'.repeat(78);
    const turns = (count) => (count % 2 ? 'b' : `${'#'.repeat(77)}b`);
    const rows = Array.from({ length: 8 }, (_, count) => [
      count === 0 ? `o${lane.slice(1)}` : lane,
      turns(count),
    ]).flat();
    const files = { 'far.txt': mapText(...rows, '+') };
    expect(run('map check far.txt', files).status).toBe(0);
    expect(run('map check far.txt --difficulty Hard', files)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('cannot be cleared at hard'),
    });
  });

  test('new is fixed by its seed, passes check, and overwrites only with --force', () => {
    const place = workplace({ 'm.txt': 'mine' });
    expect([place.run('map new m.txt').status, place.read('m.txt')]).toEqual([1, 'mine']);
    expect(place.run('map new m.txt --force --seed 5 --style caves --food 7').status).toBe(0);
    expect(place.run('map new - --seed 5 --style caves --food 7').stdout).toBe(place.read('m.txt'));
    expect(objectsIn(place.run('map check - --json', place.read('m.txt')))).toMatchObject([{ ok: true, food: 7 }]);
  });
});

test('replay --check fails a replay whose score was changed', () => {
  const forged = readFileSync(join(ROOT, 'test/golden/replay.json'), 'utf8').replace('1228', '1300');
  expect(run('replay r.json --check', { 'r.json': forged })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('give 1228'),
  });
});

describe('mario run', () => {
  test('writes a log that verifies, and prints the outcome and a seed that gives it again', () => {
    const place = workplace({ 'w.txt': WORLD });
    const [, ending, seed] = /^(.*)\nSeed: (.*)\n/.exec(place.run('mario run w.txt game.log').stdout);
    expect(place.read('game.log').endsWith(`\n\n${ending}\n`)).toBe(true);
    expect(place.run(`mario run - - --seed ${seed}`, WORLD).stdout).toBe(place.read('game.log'));
    expect(objectsIn(place.run('mario verify game.log --json'))).toMatchObject([{ problems: [] }]);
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

describe('mario odds', () => {
  const ODDS = 'mario odds pocket --seed s --games 30000';

  test('gives the same results on any number of threads', () => {
    const [one, three] = [1, 3].map((threads) =>
      run(`${ODDS} --json --sweep size=3,9 --sweep lives=1,2 --threads ${threads}`),
    );
    expect(three.stdout).toBe(one.stdout);
    expect(objectsIn(one).map(({ world, games }) => [world.size, world.lives, games].join())).toEqual([
      '3,1,30000',
      '3,2,30000',
      '9,1,30000',
      '9,2,30000',
    ]);
  });

  test('names games that run plays again', () => {
    const [{ examples, maxMoves }] = objectsIn(run(`${ODDS} --json`));
    const ending = (game) => run(`mario run pocket log --seed s --game ${game}`).stdout;
    expect([ending(examples.win), ending(examples.loss), ending(examples.longest)]).toEqual(
      [/^Mario won/, /^Mario lost/, new RegExp(` in ${maxMoves} moves`)].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
  });

  test('prints a report, a table with a chart, or CSV', () => {
    expect(run(ODDS).stdout).toMatch(
      /Win rate 6\d\.\d\d%, 95% interval[\s\S]*median[\s\S]*Goomba[\s\S]*mazer mario watch pocket --seed s --game/,
    );
    expect(run(`${ODDS} --sweep lives=1,9`).stdout).toMatch(/^ +1 +\d+\.\d\d%.*\|[█▌#]+ +\|\n +9 /m);
    const [heading, row] = run(`${ODDS} --csv`)
      .stdout.split('\n')
      .map((line) => line.split(','));
    expect([row.length, row[heading.indexOf('games')]]).toEqual([heading.length, '30000']);
  });
});
