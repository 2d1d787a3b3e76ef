import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { findHome } from '../../../src/store/home';
import { recordName } from '../../../src/store/results/keys';
import { Records } from '../../../src/store/results/results';
import { scratch } from '../../support/cli';
import { posixTest } from '../../support/platform';
import {
  bestScore,
  CRASH,
  clearing,
  file,
  firstReleaseFolder,
  gathered,
  launch,
  newHome,
  putReplay,
  replaysIn,
  SHORT,
} from './support';

const ownRows = (home) => readFileSync(home.scores, 'utf8').match(/^\d+ +(Ann|Bob)$/gim) ?? [];
const lastNameUsed = (home) => new Records(home).player ?? '';
const attemptScores = (home, player) => new Records(home).attemptsOn(SHORT, player).map(({ score }) => score);
const gamesIn = (home) => new Records(home).topTen().rows.map((row) => row.course && row);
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
    { course: { name: 'short', changedRules: [] }, speed: 'fast', date: '2027-01-02', isCleared: true },
  ]);
  expect(launch(home, 'ANN').attemptsOnMaps('sh')).toMatchObject([
    { course: { name: 'short' }, ticks: 5, isCleared: true },
  ]);
  expect([replaysIn(home.replays), launch(home).attemptsOnMaps('daily-')]).toEqual([['Ann 1095'], []]);
});

test('a lost game is checked against the top ten, but is no record', async () => {
  const home = newHome();
  await file(home, CRASH, 'Ann');
  expect([ownRows(home), replaysIn(home.replays), detailsIn(home)[0].isCleared]).toEqual([['997  Ann'], [], false]);
  expect(launch(home).attemptsOn(SHORT)).toMatchObject([{ isCleared: false }]);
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

test('a game has one id, in the top ten, its map, the attempts and the club', async () => {
  const home = newHome({ club: scratch() });
  const { result } = await file(home, clearing(2), 'Ann');
  const copies = [detailsIn(home), launch(home).attemptsOn(SHORT), (await gathered(home)).resultsOn(result.course.key)];
  expect(copies.flat().map(({ id }) => id)).toEqual(Array(4).fill(result.id));
});

test("rules that were borrowed earn a place only in their own table, and one's own changed rules anywhere", async () => {
  const home = newHome();
  const own = { ...SHORT.rules, foodBonus: 500 };
  const borrowed = { ...SHORT, rules: { ...SHORT.rules, startingScore: 1_000_000 } };
  const records = launch(home, 'Ann', { rulesAt: () => own });
  const runs = [borrowed, { rules: own }, {}].map((course) => records.saves.add(clearing(0, course)));
  expect(runs[0].topTenRank).toBeUndefined();
  await records.saved();
  expect([ownRows(home), records.book.leaderboard(borrowed).length]).toEqual([['1497 Ann', '1097 Ann'], 1]);
});

test("without the starter table, a top ten has only real games, though it was begun with that table's names", async () => {
  const [fresh, begun] = [newHome(), newHome()];
  await file(begun, clearing(0), 'Ann');
  const rows = (home) =>
    launch(home, 'Ann', { hasStarterTable: false })
      .topTen()
      .rows.map(({ rank, player }) => `${rank} ${player}`);
  expect([rows(fresh), rows(begun)]).toEqual([[], ['1 Ann']]);
});

describe('a launch that is killed in the middle of a save', () => {
  const PARTS = ['replays', 'score.txt', 'score.txt.details.json', 'attempts'];
  test.each([0, 1, 2, 3, 4])('after %i parts has it finished by the next, once', async (done) => {
    const home = newHome();
    const { serial, run } = await file(home, clearing(0), 'Ann');
    for (const part of PARTS.slice(done)) rmSync(join(home.replays, '..', part), { recursive: true });
    putReplay(home.saving, `${serial}-${recordName(run)}`, run);
    const next = launch(home);
    next.catchUp();
    next.saves.close();
    await next.saved();
    expect([ownRows(home), replaysIn(home.replays), attemptScores(home, 'Ann'), detailsIn(home).length]).toEqual([
      ['1097 Ann'],
      ['Ann 1097'],
      [1097],
      1,
    ]);
    expect(readdirSync(home.saving)).toEqual([]);
  });
});

describe('removing', () => {
  test("a row of the top ten leaves its twins their details, and the map's record", async () => {
    const home = newHome();
    for (const name of ['first', 'second', 'third']) await file(home, clearing(0, { name }), 'Ann');
    await launch(home).removeFromTopTen(detailsIn(home)[0]);
    expect([detailsIn(home).map(({ course }) => course.name), bestScore(home, 'Ann')]).toEqual([
      ['second', 'third'],
      1097,
    ]);
  });

  test('a record takes it from the club too, with those it bettered, and no correction brings it back', async () => {
    const home = newHome({ club: scratch() });
    await file(home, clearing(7), 'Bob');
    await file(home, clearing(9), 'Ann');
    const records = launch(home, 'Ann');
    const saved = records.saves.add(clearing(1));
    await records.saved();
    await records.removeRecord(SHORT, records.book.leaderboard(SHORT, 'normal')[0]);
    records.saves.sign('Anne', [saved]);
    await records.saved();
    expect([replaysIn(home.replays), replaysIn(home.club)]).toEqual([['Bob 1090'], ['Bob 1090']]);
  });

  test("a row of the first release's takes it from its table, and its copy from the club", async () => {
    const home = findHome({ club: scratch() }, firstReleaseFolder());
    const records = launch(home);
    await records.updateClub();
    await records.removeRecord(SHORT, records.book.leaderboard(SHORT)[0]);
    expect([(await gathered(home)).leaderboard(SHORT), readdirSync(home.club)]).toEqual([[], []]);
  });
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
  const saved = records.saves.add(run);
  await records.saved();
  return async (other, isLast = false) => {
    records.saves.sign(other, [saved]);
    if (isLast) records.saves.close();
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

  test('corrects every run of the launch, and none from before it', async () => {
    const home = newHome();
    await file(home, clearing(9), 'Ann');
    const records = launch(home, 'Ann');
    for (const run of [clearing(5), CRASH, clearing(1)]) records.saves.add(run);
    await records.saved();
    records.saves.sign('Bob', records.saves.signedWith('Ann'));
    records.saves.close();
    await records.saved();
    expect([ownRows(home), replaysIn(home.replays)]).toEqual([
      ['1096 Bob', '1092 Bob', '1088 Ann', '997  Bob'],
      ['Ann 1088', 'Bob 1096'],
    ]);
    expect([attemptScores(home, 'Ann'), attemptScores(home, 'Bob')]).toEqual([[1088], [1092, 997, 1096]]);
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
    next.saves.signLeft('Bob', (await next.saves.leftUnsigned()).all);
    await next.saved();
    expect([replaysIn(home.replays), bestScore(home, 'Ann')]).toEqual([['Ann 1088', 'Bob 1096'], 1088]);
    expect([attemptScores(home, 'Ann'), attemptScores(home, 'Bob')]).toEqual([[1088], [1096]]);
    expect([ownRows(home), readdirSync(home.unsigned)]).toEqual([['1096 Bob', '1088 Ann'], []]);
  });

  test('is filed once, though two launches sign it', async () => {
    const home = newHome();
    await file(home, clearing(1), undefined);
    const launches = [launch(home), launch(home)];
    const offers = await Promise.all(launches.map((one) => one.saves.leftUnsigned()));
    for (const [at, records] of launches.entries()) records.saves.signLeft(['Ann', 'Bob'][at], offers[at].all);
    for (const records of launches) await records.saved();
    expect([ownRows(home), replaysIn(home.replays)]).toEqual([['1096 Ann'], ['Ann 1096']]);
  });

  test.each(['replays', 'scores'])('is kept while the %s cannot be written, and then filed once', async (part) => {
    const home = newHome();
    await file(home, clearing(1), undefined);
    if (part === 'scores') mkdirSync(home.scores);
    else writeFileSync(home.replays, '');
    const records = launch(home);
    records.saves.signLeft('Ann', (await records.saves.leftUnsigned()).all);
    records.saves.close();
    await records.saved();
    rmSync(home[part], { recursive: true });
    const next = launch(home);
    next.catchUp();
    await next.saved();
    expect([ownRows(home), replaysIn(home.replays), (await next.saves.leftUnsigned()).all]).toEqual([
      ['1096 Ann'],
      ['Ann 1096'],
      [],
    ]);
  });

  test('belongs to its launch while that lives, and not once its process has gone', async () => {
    const home = newHome();
    const first = launch(home);
    first.saves.add(clearing(1));
    await first.saved();
    expect((await launch(home).saves.leftUnsigned()).all).toEqual([]);
    const mark = join(home.saving, readdirSync(home.saving)[0]);
    writeFileSync(mark, readFileSync(mark, 'utf8').replace(/"pid":\d+/, '"pid":2147483646'));
    expect((await launch(home).saves.leftUnsigned()).all).toHaveLength(1);
  });

  test("is offered apart from another launch's, and not at all once declined", async () => {
    const home = newHome();
    for (const delay of [1, 2]) await file(home, clearing(delay), undefined);
    const records = launch(home);
    const offered = [];
    const left = async () => (await records.saves.leftUnsigned()).all;
    for (let runs = await left(); runs.length > 0; runs = await left()) {
      offered.push(runs.map(({ score }) => score));
      records.saves.declineToSign(runs);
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
    const filing = records.saves.add(clearing(0));
    await records.saved();
    expect(records.saves.losses).toEqual([expect.stringMatching(/^Not saved: 1,097 points.*cannot (read|write)/)]);
    expect(stored().map(Number)).toEqual([1, 1]);
    rmSync(home[part], { recursive: true });
    records.saves.save(filing);
    records.saves.save(filing);
    await records.saved();
    expect(records.saves.losses).toEqual([]);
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
    const maps = () => gamesIn(home).map((game) => game?.course.name);
    expect(maps().slice(7)).toEqual([undefined, 'first', 'second']);
    await file(home, clearing(0, { name: 'rich', rules: { ...SHORT.rules, foodBonus: 500 } }), 'Bob');
    expect([maps().slice(7), detailsIn(home)[0].course.changedRules]).toEqual([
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
    expect(detailsIn(home)).toMatchObject([{ course: { name: 'short' } }]);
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
