import { expect, test } from 'vitest';
import { TickLoop } from '../../src/core/tick-loop';
import { FakeClock } from '../support/clock';

function running() {
  const clock = new FakeClock();
  const ticks = [];
  const loop = new TickLoop(clock, () => ticks.push(clock.now()));
  loop.setPeriod(200);
  return { clock, loop, ticks };
}

test('a late tick does not make the next one late', () => {
  const { clock, ticks } = running();
  clock.time = 230;
  clock.advance(400);
  expect(ticks).toEqual([230, 400, 600]);
});

test('a stall drops the ticks that it missed', () => {
  const { clock, ticks } = running();
  clock.time = 5090;
  clock.advance(400);
  expect(ticks).toEqual([5090, 5290, 5490]);
});

test('setting the same period keeps the beat, and none leaves no timer', () => {
  const { clock, loop, ticks } = running();
  clock.advance(150);
  loop.setPeriod(200);
  clock.advance(100);
  loop.setPeriod(undefined);
  expect([ticks, clock.timers]).toEqual([[200], []]);
});
