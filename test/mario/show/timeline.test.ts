import { expect, test } from 'vitest';
import { MarioGame } from '../../../src/mario/rules/game';
import { Timeline } from '../../../src/mario/show/timeline';
import { world } from '../../support/worlds';

const ID = { world: world('90 100 1000 25 47 8 8 12'), seed: 'long', game: 0 };

function timelineAt(move) {
  const timeline = new Timeline(ID);
  timeline.stepUntil(() => false, move);
  return timeline;
}

test('a million moves in, memory is bounded and any earlier moment comes back exactly', () => {
  const timeline = timelineAt(1_000_000);
  expect(timeline.game.state.moves).toBe(1_000_000);
  expect(timeline.checkpoints.length).toBeLessThanOrEqual(128);
  expect(timeline.history.lives.length).toBeLessThanOrEqual(256);
  for (const move of [999_999, 524_288, 70_001, 256, 1, 0]) {
    timeline.rewindTo(move);
    const game = new MarioGame(ID);
    game.advance(move);
    expect(timeline.game.save()).toEqual(game.save());
    expect(timeline.history).toEqual(timelineAt(move).history);
  }
});

test('going forward again after going back plays the same game', () => {
  const timeline = timelineAt(50_000);
  timeline.rewindTo(300);
  timeline.stepUntil(() => false, 99_700);
  timeline.rewindTo(99_000);
  expect(timeline.game.save()).toEqual(timelineAt(99_000).game.save());
});
