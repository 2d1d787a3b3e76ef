import { expect, test } from 'vitest';
import { HeldKey } from '../../../src/mazer/run/held-key';
import { RaceClock } from '../../../src/mazer/run/race-clock';
import { timeText } from '../../../src/mazer/run/time-text';

test.each([
  ['', 1000, 3, 0],
  ['tick tick tick', 200, 0, 0],
  ['go pause', undefined, 0, 1],
  ['go pause pause resume', 1000, 3, 1],
  ['go resume', 200, 0, 0],
  ['pause go tick', undefined, 3, 0],
  ['go pause resume tick pause resume', 1000, 3, 1],
  ['go pause undoPause undoPause', 200, 0, 0],
  ['tick pause undoPause', 1000, 2, 0],
])('after %j the period is %s, the count %i and the pauses %i', (calls, period, count, pauses) => {
  const clock = new RaceClock(200);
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

test.each([
  [0, 200, '0:00.0'],
  [199, 300, '0:59.7'],
  [200, 300, '1:00.0'],
  [36_001, 100, '60:00.1'],
])('%i ticks of %i ms are %s', (ticks, milliseconds, text) => {
  expect(timeText(ticks, milliseconds)).toBe(text);
});
