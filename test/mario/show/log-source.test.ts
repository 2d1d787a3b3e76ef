import { expect, test } from 'vitest';
import { logChunks } from '../../../src/mario/log/log';
import { LogSource } from '../../../src/mario/show/log-source';
import { GameSource } from '../../../src/mario/show/move';
import { recordLog } from '../../../src/mario/show/recording';
import { Timeline } from '../../../src/mario/show/timeline';
import { world } from '../../support/worlds';

const UNCOMPRESSED = { compress: (text) => Buffer.from(text), decompress: (bytes) => bytes.toString() };

test('a long log, wound both ways, gives the moves, levels and history of the game that wrote it', () => {
  const id = { world: world('30 20 1000 25 47 8 8 12'), seed: 'tape', game: 0 };
  const pieces = Array.from(logChunks({ ...id, grids: false }), (chunk) => Buffer.from(chunk).toString());
  const recording = recordLog(pieces, 'long.log', id.world, UNCOMPRESSED);
  const [logged, played] = [new Timeline(new LogSource(recording)), new Timeline(new GameSource(id))];
  const told = ({ enemies, earlierLosses, ...move }) => move;
  expect(recording.moves.blocks.length).toBeGreaterThan(2);
  for (const number of [0, 1, 7000, Infinity, 2047, 2048, 300, 9000]) {
    const [ours, theirs] = [logged, played].map((timeline) => {
      timeline.goTo(number);
      const { lastEvent, ...history } = timeline.history;
      return [told(timeline.move), timeline.source.board.toLines(), history, lastEvent && told(lastEvent)];
    });
    expect(ours).toEqual(theirs);
  }
});
