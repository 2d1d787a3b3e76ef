import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseMap } from '../../../src/mazer/map/check';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { Records } from '../../../src/store/results/results';
import { mapText } from '../../support/maps.js';
import { posixTest } from '../../support/platform';
import { bestScore, CRASH, clearing, file, launch, newHome, putReplay, replaysIn, SHORT } from './support';

const ownRows = (home) => readFileSync(home.scores, 'utf8').match(/^\d+ +(Ann|Bob)$/gim) ?? [];
const lastNameUsed = (home) => new Records(home).player ?? '';
const attemptScores = (home, player) => new Records(home).attemptsOn(SHORT, player).map(({ score }) => score);
const gamesIn = (home) => new Records(home).topTen().rows.map(({ game }) => game);
const detailsIn = (home) => gamesIn(home).filter(Boolean);

test('a cleared game is a top-ten row with its details, a record and an attempt', async () => {
  const home = newHome();
  const filing = await file(home, clearing(2, { speed: 'fast', pauses: 1 }), 'Ann');
  expect([filing.topTenRank, filing.isRecord, ownRows(home), lastNameUsed(home)]).toEqual([
    2,
    true,
    ['1095 Ann'],
    'Ann',
  ]);
  expect(detailsIn(home)).toMatchObject([
    { map: 'short', speed: 'fast', date: '2027-01-02', cleared: true, changedRules: [] },
  ]);
  expect(launch(home, 'ANN').attemptsOnMaps('sh')).toMatchObject([{ map: 'short', ticks: 5, cleared: true }]);
  expect([replaysIn(home.replays), launch(home).attemptsOnMaps('daily-')]).toEqual([['Ann 1095'], []]);
});

test('a lost game is checked against the top ten, but is no record', async () => {
  const home = newHome();
  await file(home, CRASH, 'Ann');
  expect([ownRows(home), replaysIn(home.replays), detailsIn(home)[0].cleared]).toEqual([['997  Ann'], [], false]);
  expect(launch(home).attemptsOn(SHORT)).toMatchObject([{ cleared: false }]);
});

test('each player has one best at each speed, and matching it does not replace it', async () => {
  const home = newHome();
  const games = [
    [clearing(5), 'Ann'],
    [clearing(9), 'Bob'],
    [clearing(8, { speed: 'fast' }), 'Ann'],
    [clearing(3), 'ann'],
    [clearing(3, { date: '2027-05-05' }), 'Ann'],
    [clearing(4), 'Ann'],
  ];
  const records = [];
  for (const [run, name] of games) records.push((await file(home, run, name)).isRecord);
  expect(records).toEqual([true, true, true, true, false, false]);
  expect(replaysIn(home.replays)).toEqual(['Ann 1089', 'Bob 1088', 'ann 1094']);
  expect(['normal', 'fast', 'slow'].map((speed) => bestScore(home, 'Ann', speed))).toEqual([1094, 1089, undefined]);
  expect([bestScore(home, 'Bob'), bestScore(home, undefined)]).toEqual([1088, 1094]);
});

test('of two runs with one score, the one in fewer ticks is the best', async () => {
  const home = newHome();
  const easy = { difficulty: 'easy', rules: STANDARD_RULES.easy };
  await file(home, clearing(2, easy), 'Ann');
  expect([(await file(home, clearing(1, easy), 'Ann')).isRecord, replaysIn(home.replays)]).toEqual([
    true,
    ['Ann 1098'],
  ]);
});

test('a quicker run with a tick more is the ghost', async () => {
  const home = newHome();
  const course = { ...SHORT, board: parseMap(mapText('obbbbb+'), ''), difficulty: 'easy', rules: STANDARD_RULES.easy };
  await file(home, clearing(0, { ...course, ticks: 6, score: 1097 }), 'Ann');
  await file(home, clearing(1, { ...course, ticks: 7, score: 1098, dashes: [[2, 6]] }), 'Ann');
  const bests = new Records(home).bests();
  expect(bests.on(course, 'normal').ticks).toBe(7);
});

test('the latest thousand attempts are kept', async () => {
  const home = newHome();
  await file(home, clearing(9), 'Ann');
  const path = join(
    home.attempts,
    readdirSync(home.attempts, { recursive: true }).find((name) => name.endsWith('.json')),
  );
  const stored = JSON.parse(readFileSync(path, 'utf8'));
  writeFileSync(path, JSON.stringify({ ...stored, attempts: Array(1000).fill(stored.attempts[0]) }));
  await file(home, clearing(1), 'Ann');
  expect(attemptScores(home, 'Ann')).toEqual([...Array(999).fill(1088), 1096]);
});

test('a replay that the player has named is never removed', async () => {
  const home = newHome();
  putReplay(home.replays, 'keep-normal-f746fa2900bd.json', clearing(9, { player: 'Ann' }));
  await file(home, clearing(1), 'Ann');
  expect(replaysIn(home.replays)).toEqual(['Ann 1088', 'Ann 1096']);
});

/** Plays a game, and gives a function that signs it again. */
async function correctable(home, run, name) {
  const records = launch(home, name);
  const saved = records.add(run);
  await records.saved();
  return async (other, isLast = false) => {
    records.sign(other, [saved]);
    if (isLast) records.close();
    await records.saved();
    return saved;
  };
}

describe('correcting the name', () => {
  test('moves the game to the other player, and gives the first their best back', async () => {
    const home = newHome();
    await file(home, clearing(9), 'Ann');
    const signAs = await correctable(home, clearing(1), 'Ann');
    await signAs('Bob');
    expect([ownRows(home), replaysIn(home.replays)]).toEqual([
      ['1096 Bob', '1088 Ann'],
      ['Ann 1088', 'Bob 1096'],
    ]);
    expect([attemptScores(home, 'Ann'), attemptScores(home, 'Bob'), detailsIn(home).length]).toEqual([
      [1088],
      [1096],
      2,
    ]);
    await signAs('ANN');
    expect([ownRows(home)[0], replaysIn(home.replays), lastNameUsed(home)]).toEqual([
      '1096 ANN',
      ['ANN 1096', 'Ann 1088'],
      'ANN',
    ]);
    await signAs('Ann', true);
    expect([replaysIn(home.replays), attemptScores(home, 'Ann')]).toEqual([['Ann 1096'], [1088, 1096]]);
  });

  test('to a player who has done better leaves no record of it', async () => {
    const home = newHome();
    await file(home, clearing(0), 'Bob');
    const filing = await (await correctable(home, clearing(5), 'Ann'))('Bob');
    expect([filing.isRecord, replaysIn(home.replays)]).toEqual([false, ['Bob 1097']]);
  });
});

describe('a run with no name', () => {
  test("is under nobody's name, and is the ghost of whoever plays until it is signed", async () => {
    const home = newHome();
    await file(home, clearing(9), 'Ann');
    await file(home, clearing(1), undefined);
    expect([ownRows(home), replaysIn(home.replays), bestScore(home)]).toEqual([['1088 Ann'], ['Ann 1088'], 1096]);
    const next = launch(home);
    next.sign('Bob', next.leftUnsigned());
    await next.saved();
    expect([replaysIn(home.replays), bestScore(home, 'Ann')]).toEqual([['Ann 1088', 'Bob 1096'], 1088]);
    expect([attemptScores(home, 'Ann'), attemptScores(home, 'Bob')]).toEqual([[1088], [1096]]);
    expect([ownRows(home), readdirSync(home.unsigned)]).toEqual([['1096 Bob', '1088 Ann'], []]);
  });

  test('is filed once, though two launches sign it', async () => {
    const home = newHome();
    await file(home, clearing(1), undefined);
    const offers = ['Ann', 'Bob']
      .map((name) => [launch(home), name])
      .map(([one, name]) => [one, name, one.leftUnsigned()]);
    for (const [records, name, runs] of offers) {
      records.sign(name, runs);
      await records.saved();
    }
    expect([ownRows(home), replaysIn(home.replays)]).toEqual([['1096 Ann'], ['Ann 1096']]);
  });

  test('stays on offer while it cannot be filed whole, and then enters the top ten once', async () => {
    const home = newHome();
    await file(home, clearing(1), undefined);
    writeFileSync(home.replays, '');
    for (const left of [1, 0]) {
      const records = launch(home);
      records.sign('Ann', records.leftUnsigned());
      await records.saved();
      expect([ownRows(home), launch(home).leftUnsigned().length]).toEqual([['1096 Ann'], left]);
      if (left) rmSync(home.replays);
    }
  });

  test('is kept while the top ten cannot be written', async () => {
    const home = newHome();
    await file(home, clearing(1), undefined);
    mkdirSync(home.scores);
    const records = launch(home);
    records.sign('Ann', records.leftUnsigned());
    await records.saved();
    expect(launch(home).leftUnsigned()).toHaveLength(1);
  });

  test("is offered apart from another launch's, and not at all once declined", async () => {
    const home = newHome();
    for (const delay of [1, 2]) await file(home, clearing(delay), undefined);
    const records = launch(home);
    const offered = [];
    for (let runs = records.leftUnsigned(); runs.length > 0; runs = records.leftUnsigned()) {
      offered.push(runs.map(({ run }) => run.score));
      records.declineToSign(runs);
      await records.saved();
    }
    expect([offered.sort(), bestScore(home)]).toEqual([[[1095], [1096]], 1096]);
  });
});

test.each(['scores', 'replays', 'attempts'])(
  'while the %s cannot be written the rest is, and a second try adds nothing twice',
  async (part) => {
    const home = newHome();
    const stored = () => [
      part === 'scores' || ownRows(home).length,
      part === 'replays' || replaysIn(home.replays).length,
    ];
    if (part === 'scores') mkdirSync(home.scores);
    else writeFileSync(home[part], '');
    const records = launch(home, 'Ann');
    const filing = records.add(clearing(0));
    await records.saved();
    expect(records.losses).toEqual([expect.stringMatching(/^Not saved: 1,097 points.*cannot (read|write)/)]);
    expect(stored().map(Number)).toEqual([1, 1]);
    rmSync(home[part], { recursive: true });
    records.save(filing);
    records.save(filing);
    await records.saved();
    expect(records.losses).toEqual([]);
    expect([ownRows(home), replaysIn(home.replays), attemptScores(home, 'Ann')]).toEqual([
      ['1097 Ann'],
      ['Ann 1097'],
      [1097],
    ]);
    expect([filing.isRecord, filing.topTenRank, detailsIn(home).length]).toEqual([true, 2, 1]);
  },
);

describe("a row's details", () => {
  test('stay with it among rows of the same score and name, and go when it does', async () => {
    const home = newHome();
    writeFileSync(home.scores, `${'2000 Top\n'.repeat(7)}1097 Ann\n`);
    for (const name of ['first', 'second']) await file(home, clearing(0, { name }), 'Ann');
    const maps = () => gamesIn(home).map((game) => game?.map);
    expect(maps().slice(7)).toEqual([undefined, 'first', 'second']);
    await file(home, clearing(0, { name: 'rich', rules: { ...SHORT.rules, foodBonus: 500 } }), 'Bob');
    expect([maps().slice(7), detailsIn(home)[0].changedRules]).toEqual([
      ['rich', undefined, 'first'],
      ['food bonus 500'],
    ]);
    expect(readFileSync(`${home.scores}.details.json`, 'utf8')).not.toContain('"second"');
  });

  posixTest('may be written by whoever may write the table', async () => {
    const home = newHome();
    writeFileSync(home.scores, '');
    chmodSync(home.scores, 0o666);
    await file(home, clearing(0), 'Ann');
    expect(statSync(`${home.scores}.details.json`).mode & 0o777).toBe(0o666);
  });

  test('are kept at home if they cannot be kept beside the table', async () => {
    const home = newHome();
    mkdirSync(`${home.scores}.details.json`);
    await file(home, clearing(0), 'Ann');
    expect(detailsIn(home)).toMatchObject([{ map: 'short' }]);
  });
});

test.each([
  ["a newer Mazer's recent.json is neither read nor written", '{"version": 2, "name": "Next"}', ''],
  ['a damaged one starts afresh', '{"version": 1, "na', 'Ann'],
])('%s', async (_, text, name) => {
  const home = newHome();
  writeFileSync(home.recent, text);
  await file(home, clearing(0), 'Ann');
  expect([lastNameUsed(home), readFileSync(home.recent, 'utf8') === text]).toEqual([name, name === '']);
});
