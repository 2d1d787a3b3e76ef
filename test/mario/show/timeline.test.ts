import { expect, test } from 'vitest';
import { MarioGame } from '../../../src/mario/rules/game';
import { GameSource } from '../../../src/mario/show/move';
import { Timeline } from '../../../src/mario/show/timeline';
import { world } from '../../support/worlds';

const ID = { world: world('90 100 1000 25 47 8 8 12'), seed: 'long', game: 0 };

function timelineAt(move) {
  const timeline = new Timeline(new GameSource(ID));
  timeline.stepUntil(() => false, move);
  return timeline;
}

test('a million moves in, memory is bounded and any earlier moment comes back exactly', () => {
  const timeline = timelineAt(1_000_000);
  const { history, checkpoints, move } = timeline;
  expect(move.number).toBe(1_000_000);
  expect(checkpoints.length).toBeLessThanOrEqual(128);
  expect(history.trail.length).toBeLessThanOrEqual(6);
  for (const number of [999_999, 524_288, 70_001, 256, 1, 0]) {
    timeline.goTo(number);
    const game = new MarioGame(ID);
    game.advance(number);
    expect(timeline.source.game.save()).toEqual(game.save());
    const { history, previous } = timelineAt(number);
    expect([timeline.history, timeline.previous]).toEqual([history, previous]);
  }
});

test('going forward again after going back plays the same game', () => {
  const timeline = timelineAt(50_000);
  timeline.goTo(300);
  timeline.goTo(100_000);
  timeline.goTo(99_000);
  expect([timeline.source.game.save(), timeline.history]).toEqual([
    timelineAt(99_000).source.game.save(),
    timelineAt(99_000).history,
  ]);
});

test('he faces the way of his last step sideways, across the edge too', () => {
  const timeline = new Timeline(new GameSource({ ...ID, world: world('1 5 1000 0 100 0 0 0') }));
  for (let facesLeft = false; !timeline.isOver; ) {
    const { direction } = timeline.source.game.state;
    if (direction === 2 || direction === 3) facesLeft = direction === 2;
    timeline.step();
    expect(timeline.history.facesLeft).toBe(facesLeft);
  }
});
