import { expect, test } from 'vitest';
import { RaceClock } from '../../../src/mazer/race/race-clock';
import { timeText } from '../../../src/mazer/race/time';
import { HeldKey } from '../../../src/ui/mazer/race/held-keys';

test.each([
  ['', 1000, 3, 0],
  ['tick tick tick', 100, 0, 0],
  ['go pause', undefined, 0, 1],
  ['go pause pause resume', 1000, 3, 1],
  ['go resume', 100, 0, 0],
  ['pause go tick', undefined, 3, 0],
  ['go pause resume tick pause resume', 1000, 3, 1],
  ['go pause undoPause undoPause', 100, 0, 0],
  ['tick pause undoPause', 1000, 2, 0],
])('after %j the period is %s, the count %i and the pauses %i', (calls, period, count, pauses) => {
  const clock = new RaceClock('normal', 'countdown');
  for (const call of calls.split(' ').filter(Boolean)) clock[call]();
  expect([clock.period, clock.count, clock.pauses]).toEqual([period, count, pauses]);
});

test.each([
  ['held', [0, 660, 700, 740], [false, true, true, true]],
  ['let go and pressed again', [0, 500, 530, 900], [false, true, true, false]],
  ['pressed slowly', [0, 700, 1400], [false, false, false]],
  ['hammered', [0, 400, 800], [false, true, false]],
])('a key that is %s', (_, times, repeats) => {
  const key = new HeldKey();
  expect(times.map((time) => key.repeats('p', time))).toEqual(repeats);
});

test('a clock that waits for the first key has no timer, and a pause then is not counted', () => {
  const clock = new RaceClock('fast', 'first key');
  const periods = ['pause', 'resume', 'go'].map((call) => [clock[call](), clock.period][1]);
  expect([periods, clock.pauses]).toEqual([[undefined, undefined, 50], 0]);
});

test.each([
  [0, '0:00.0'],
  [59_700, '0:59.7'],
  [60_050, '1:00.05'],
  [3_600_100, '60:00.1'],
])('%i ms are %s', (milliseconds, text) => {
  expect(timeText(milliseconds)).toBe(text);
});
