import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputDecoder } from '../../../../src/ui/terminal/input-decoder';
import { mapText, SHORT_MAP } from '../../../support/maps.js';

/** Thirty cells right and one down. */
export const LONG_MAP = mapText(`o${'b'.repeat(30)}`, `${'b'.repeat(30)}+`);

/** Starts the run on the screen by standing still, and goes right. */
export const goRight = (game, dawdle, ticks) => game.press('space').ticks(dawdle).press('right').ticks(ticks);

/** Clears the short map, which is on the screen, and waits for the result. */
export const finish = (game, dawdle = 0) => goRight(game, dawdle, 3).wait(1500);

export const win = (game, dawdle = 0) => finish(game.play(SHORT_MAP), dawdle);

export const HARD = { 'config.toml': 'difficulty = "hard"' };

/** Loses the one life of a hard game, with 998 points. */
export const crash = (game) => game.play(SHORT_MAP).press('up').ticks(1);

export const storedReplays = (game) =>
  readdirSync(join(game.folder, 'replays')).map((name) => JSON.parse(game.read(`replays/${name}`)));

/** A function that sends bytes as a terminal would, through the real decoder. */
export function wire(game) {
  const decoder = new InputDecoder(game.clock, (events) => game.app.handle(events));
  return (bytes) => {
    decoder.feed(bytes);
    return game;
  };
}
