import { expect, test } from 'vitest';
import { Canvas } from '../../../../src/ui/kit/canvas';
import { Frame } from '../../../../src/ui/kit/frame';
import { makeTheme } from '../../../../src/ui/kit/theme';
import { TestApp } from '../../../support/app';
import { mapText } from '../../../support/maps.js';

/** Either side of each size at which a layout changes. */
const WIDTHS = [80, 81, 82, 97, 98, 100, 116, 118, 159, 160, 162, 180, 198, 260];
const HEIGHTS = [24, 25, 29, 30, 31, 33, 34, 35, 40, 42, 44, 46, 70];
const MAP = mapText(`ob${'+b'.repeat(25)}`);

const finished = (game) => game.press('space').ticks(2).press('right').ticks(50).wait(1500);

test.each([
  ['play', (game) => game.press('right').ticks(4), [/Score: 1196/, /Lives: 3/, /#(O ?){5}/, /Food: 2\/25/]],
  ['a pause', (game) => game.press('right').ticks(4).press('p'), [/Paused on test/, /platinum +0:10\.0/, /P resume/]],
  [
    'the result',
    finished,
    [/gold medal/, /You .* 0:10\.4/, /Par .* 0:10\.0/, /0\.4 s lost/, /1st of 1 here/, /R retry/],
  ],
  ['the result with its top ten', finished, [/gold medal/, /Top ten[\s\S]*► +\d +\d+ +Ada[\s\S]*\b10 /, /R retry/]],
])('%s has all its parts in a window of any size, and drawing it changes nothing', async (_, reach, parts) => {
  const game = await (await reach(new TestApp({ flags: { player: 'Ada' } }).play(MAP))).saved();
  const theme = makeTheme('default', { colours: 256, unicode: true });
  const missing = WIDTHS.flatMap((width) =>
    HEIGHTS.flatMap((height) => {
      const { text } = game.resize(width, height);
      const again = new Frame(width, height);
      game.app.top.draw(Canvas.over(again, theme));
      const isSame = again.codes.every((code, index) => code === game.frame.codes[index]);
      return [...parts.filter((part) => !part.test(text)), ...(isSame ? [] : ['the same again'])].map(
        (part) => `${width}x${height}: ${part}`,
      );
    }),
  );
  expect(missing).toEqual([]);
});
