import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { call, scratch } from '../support/cli';
import { SHORT_MAP } from '../support/maps.js';
import { KEYS, Pty } from '../support/pty.js';

const FRIEND = {
  format: 'mazer-replay',
  version: 1,
  name: 'theirs',
  player: 'Bo',
  speed: 'fast',
  difficulty: 'hard',
  rules: { lives: 2, startingScore: 500, foodBonus: 100, decay: 2 },
  score: 590,
  ticks: 5,
  turns: '2:right',
  map: SHORT_MAP.trimEnd().split('\n'),
};
const withReplay = (changes) => scratch({ 'run.json': JSON.stringify({ ...FRIEND, ...changes }) });

test("play RUN.json races the file on its own map, rules and speed, and keeps only the player's run", async () => {
  const folder = withReplay();
  const pty = Pty.mazer(['play', 'run.json', '--player', 'Ada'], { folder });
  onTestFinished(() => pty.end());
  await pty.until(/Lives: 2[\s\S]*ghost: Bo/);
  await pty.press(KEYS.right, /(than|with) Bo[\s\S]*Ada: 1st of 1 here/);
  const kept = readdirSync(join(folder, 'replays')).map((name) =>
    JSON.parse(readFileSync(join(folder, 'replays', name))),
  );
  expect(kept).toMatchObject([{ player: 'Ada', speed: 'fast', rules: FRIEND.rules }]);
});

test.each([
  ['whose score is false', { score: 999 }, [], /run\.json: the replay does not hold: .* give 590/],
  ['that is some other JSON', { format: 'other' }, [], /run\.json:1: this is not a Mazer replay/],
  ['under other rules', {}, ['--difficulty', 'easy'], /raced on its own rules/],
])('play refuses a replay %s', async (_, changes, flags, message) => {
  const { status, stderr } = await call(['play', 'run.json', ...flags], { folder: withReplay(changes) });
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});

test("play offers to convert another program's maze", async () => {
  const folder = scratch({ 'a.xsb': '#######\n#@ $ .#\n#  $ .#\n#######\n' });
  const pty = Pty.mazer(['play', 'a.xsb'], { folder });
  onTestFinished(() => pty.end());
  await pty.until(/Sokoban/);
  expect(pty.hasExited).toBeUndefined();
});

test.each([
  ['a program', 'int main() {\n  return\n  0 ;\n}\n', /^table: this is not a top ten/],
  [
    'a world',
    '3 levels\n5 size\n3 lives\n20 coins\n20 nothing\n20 goombas\n20 koopas\n20 mushrooms\n',
    /not a top ten/,
  ],
  ['an empty file', '', /needs a terminal/],
  ['a table with a heading', 'Our class\n\n1097 Ann\n', /needs a terminal/],
])('--scores is given %s', async (_, table, message) => {
  expect((await call(['play', '--scores', 'table'], { folder: scratch({ table }) })).stderr).toMatch(message);
});
