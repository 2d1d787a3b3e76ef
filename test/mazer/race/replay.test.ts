import { expect, test } from 'vitest';
import { RIGHT } from '../../../src/core/direction';
import { parseMap } from '../../../src/mazer/map/check';
import { replayProblem } from '../../../src/mazer/race/replay';
import { formatReplay, parseReplay } from '../../../src/mazer/race/replay-text';
import { STOP } from '../../../src/mazer/rules/game';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { SHORT_MAP } from '../../support/maps.js';

const REPLAY = {
  name: 'short',
  board: parseMap(SHORT_MAP, 'short'),
  difficulty: 'hard',
  rules: STANDARD_RULES.hard,
  turns: [
    [1, RIGHT],
    [2, STOP],
    [4, RIGHT],
  ],
  ticks: 6,
  score: 1088,
};
const TEXT = formatReplay(REPLAY);

test('a replay comes back from its file whole, and holds', () => {
  const replay = parseReplay(TEXT, 'run.json');
  expect([formatReplay(replay), replayProblem(replay)]).toEqual([TEXT, undefined]);
});

test.each([
  [{ score: 2000 }, /claims 2000 points in 6 ticks, but its moves give 1088 in 6/],
  [{ ticks: 9 }, /give 1088 in 6/],
  [{ ticks: 5 }, /not over/],
  [{ rules: STANDARD_RULES.normal }, /give 1094/],
  [{ turns: [...REPLAY.turns, [8, STOP]] }, /turns after/],
])('a replay changed by %j does not hold', (change, problem) => {
  expect(replayProblem({ ...REPLAY, ...change })).toMatch(problem);
});

test.each([
  ['"version": 1', '"version": 4', /^run.json:3: "version" is 4, from a newer Mazer/],
  ['"lives": 1', '"lives": 0', /^run.json:7: "lives" must be a whole number from 1 to 99/],
  ['"lives": 1,', '', /"lives" is missing; it must be a whole number from 1 to 99/],
  ['2:stop', '2:jump', /"2:jump", which is not a turn/],
  ['4:right', '1:right', /out of order/],
  ['#obb+', '#bbb+', /"map" has a fault.*no start/],
  [/\]\n}/, '', /damaged/],
  ['mazer-replay', 'other', /not a Mazer replay/],
])('refuses %s changed to %s', (from, to, message) => {
  expect(() => parseReplay(TEXT.replace(from, to), 'run.json')).toThrow(message);
});
