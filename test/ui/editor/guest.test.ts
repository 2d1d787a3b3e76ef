import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pretendArcade } from '../../support/guests';
import { mapText } from '../../support/maps.js';

const paste = (game, text) => {
  game.app.handle([{ kind: 'paste', text }]);
  return game;
};

test("a guest's maps are kept as they are drawn, and only so many", () => {
  const game = pretendArcade()('Ann');
  for (let count = 0; count < 6; count++) game.press('e', 'e', '#', 'escape');
  expect([game.press('e').text.includes('no room'), game.text.includes('An empty map')]).toEqual([true, false]);
  expect(readdirSync(join(game.folder, 'drafts'))).toEqual([1, 2, 3, 4, 5, 6].map((slot) => `${slot}.json`));
  expect(game.press('3').lines[12]).toContain('#O');
});

test('a guest has one size, and a paste that is no map changes nothing', () => {
  const game = pretendArcade()('Ann').press('e', 'e');
  const { board } = game.app.top;
  expect(game.press('z').text).toContain("A guest's map is 24×80");
  expect(paste(game, `size 30x90\n${`${'b'.repeat(90)}\n`.repeat(30)}`).text).toContain("A guest's map is 24×80");
  expect([paste(game, 'hello').text.includes('Not pasted'), game.app.top.board]).toEqual([true, board]);
  expect(paste(game, mapText('o0+')).text).toContain('Pasted, but line');
});

test('a guest can share only so many maps', async () => {
  const game = pretendArcade()('Ann').press('e', 'e', 'a').type('mine').press('enter');
  for (let length = 1; length <= 13; length++) {
    paste(game, mapText(`o${'b'.repeat(length)}+`))
      .press('t', 'right')
      .wait(8000)
      .press('j');
    await game.saved();
  }
  expect([game.text.includes('a guest can share 12 maps'), readdirSync(game.app.home.club).length]).toEqual([true, 12]);
});
