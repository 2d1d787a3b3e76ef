import { expect, test } from 'vitest';
import { Board } from '../../../src/core/board';
import { parseMap } from '../../../src/mazer/map/check';
import { emptyMap, resized } from '../../../src/mazer/map/edit/drawing';
import { FOOD } from '../../../src/mazer/rules/map';
import { LOCAL_FILES } from '../../../src/store/files';
import { TestApp } from '../../support/app';

const editing = (options) => new TestApp(options).go('editMap', LOCAL_FILES, { name: 'big', board: emptyMap() });
const resize = (editor, size) => editor.press('z').type(size).press('enter');

test('a new size keeps the drawing, and moves its outer wall', () => {
  const map = Board.fromLines(['#####', '#o1+#', '#bb1#', '#####']);
  expect(resized(map, { height: 5, width: 6 }).toLines()).toEqual(['######', '#o1+b#', '#bb1b#', '#bbbb#', '######']);
  expect(resized(map, { height: 3, width: 5 }).toLines()).toEqual(['#####', '#ob+#', '#####']);
});

test.each([{}, { width: 200, height: 50 }])(
  'the keys and the mouse paint where the view has gone: %j',
  async (window) => {
    const editor = resize(editing(window), '100x300');
    editor.press(...Array(5).fill('end'), ...Array(5).fill('pagedown'), 'up', 'left', '+');
    expect(editor.text).toContain('99:299');
    const { x, y } = editor.frame.focus;
    editor.mouse('press', x - 3, y - 2).mouse('release', x - 3, y - 2);
    await editor.press('s').type('./big.txt'.replace('.', editor.folder)).press('enter').saved();
    const saved = parseMap(editor.read('big.txt'), 'big.txt');
    expect(saved.positionsOf(FOOD)).toEqual([saved.position(96, 295), saved.position(98, 298)]);
  },
);

test('undo takes a size back, with the cursor still on the map', () => {
  const editor = resize(editing(), '60x160').press('end', 'end', 'pagedown', 'pagedown');
  expect([editor.text.includes('60:160'), editor.press('u').text.includes('24:80')]).toEqual([true, true]);
});

test('a size that is too large is refused', () => {
  expect(resize(editing(), '300x300').text).toContain('300×300 is too large');
});

test('a draft keeps its size', () => {
  const editor = resize(editing(), '60x160').wait(2000);
  expect(LOCAL_FILES.listDrafts(editor.app.home).map(({ board }) => [board.height, board.width])).toEqual([[60, 160]]);
});

test('a large map is checked a moment after it is changed', () => {
  const editor = resize(editing(), '100x300').press('+');
  expect([editor.text.includes('1 food'), editor.wait(300).text.includes('1 food, par')]).toEqual([false, true]);
});
