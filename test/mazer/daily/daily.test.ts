import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RIGHT, UP } from '../../../src/core/direction';
import { dayNumber, describeDay, isDay } from '../../../src/mazer/daily/calendar';
import { dailyOptions, streakOn } from '../../../src/mazer/daily/daily-maze';
import { shareLines } from '../../../src/mazer/daily/share';
import { parseMap } from '../../../src/mazer/map/check';
import { generateMap } from '../../../src/mazer/map/generate/generate';
import { formatMap } from '../../../src/mazer/rules/map';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { mapText } from '../../support/maps.js';

const iso = (days) => new Date(days * 86_400_000).toISOString().slice(0, 10);

describe('the calendar', () => {
  test("agrees with JavaScript's", () => {
    const agrees = (days) => dayNumber(iso(days)) === days && isDay(iso(days));
    fc.assert(fc.property(fc.integer({ min: -40_000, max: 60_000 }), agrees), { seed: 1 });
    expect(describeDay('2027-01-01')).toBe('Friday 1 January 2027');
  });

  test.each(['2027-02-29', '2100-02-29', '2027-13-01', '2027-00-10', '2027-01-00', '2027-1-1', '0027-01-01', 'today'])(
    'has no %s',
    (text) => expect(isDay(text)).toBe(false),
  );
});

// Everyone's daily records rest on these. If this fails, mend the generator, and never the test.
test("a day's maze never changes", () => {
  const days = [
    ...Array.from({ length: 21 }, (_, later) => iso(dayNumber('2027-01-01') + later)),
    '1969-12-31',
    '2040-02-29',
  ];
  const mazes = days.map((day) => formatMap(generateMap(dailyOptions(day))));
  expect(new Set(mazes).size).toBe(days.length);
  expect(dailyOptions('2027-01-01')).toMatchInlineSnapshot(`
    {
      "food": 14,
      "seed": "daily-2027-01-01",
      "style": "caves",
    }
  `);
  expect(createHash('sha256').update(mazes.join('')).digest('hex')).toMatchInlineSnapshot(
    `"2a4c2e1785db2fde9379b6097f618780ceb5ea0c74a75d3296fb12782355df7d"`,
  );
});

describe('a streak', () => {
  const history = new Set(['2026-12-30', '2026-12-31', '2027-01-01', '2027-01-03', '2027-01-04']);

  test.each([
    ['2027-01-01', 3],
    ['2027-01-04', 2],
    ['2027-01-05', 2],
    ['2027-01-06', 0],
  ])('counts the days running: on %s it is %i', (today, days) => {
    expect(streakOn(history, today)).toBe(days);
  });
});

describe('the result to paste', () => {
  // Straight to the first food, 3 ticks late to the second, 7 to the third, and by way of a wall to the last.
  const run = {
    name: 'daily',
    board: parseMap(mapText('ob+b+b+b+', 'bbbbbbbbb'), ''),
    difficulty: 'normal',
    rules: STANDARD_RULES.normal,
    turns: [
      [0, RIGHT],
      [2, 4],
      [5, RIGHT],
      [7, 4],
      [14, RIGHT],
      [16, UP],
      [17, RIGHT],
    ],
    ticks: 19,
    score: 1381,
    speed: 'fast',
  };

  test('marks each food, and gives the medal, the streak and the way to the same maze', () => {
    expect(shareLines('2027-01-01', run, { verdict: 'clearable', ticks: 8, route: [] }, 3)).toEqual([
      'Mazer daily 2027-01-01 (normal rules, fast speed)',
      '[#=-x] gold: 1381 points in 0:01.9, 1.1 s over par',
      'Streak: 3 days. Beat it: mazer daily --date 2027-01-01',
    ]);
  });

  test.each([
    [2, '#'],
    [3, '='],
    [6, '='],
    [7, '-'],
  ])('marks %i wasted ticks with %s', (late, mark) => {
    const dawdled = { ...run, turns: [[late, RIGHT]], ticks: 8 + late };
    expect(shareLines('2027-01-01', dawdled, 8, 0)[1]).toContain(`[${mark}###]`);
  });

  test('owns up to changed rules and pauses', () => {
    const eased = { ...run, rules: { ...run.rules, lives: 9 }, pauses: 1 };
    expect(shareLines('2027-01-01', eased, undefined, 0).join('\n')).toMatch(
      /\(own rules, fast speed, paused\)\n.*0:01.9\nBeat/,
    );
  });
});
