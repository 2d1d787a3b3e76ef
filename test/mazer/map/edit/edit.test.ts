import { describe, expect, test } from 'vitest';
import { Board } from '../../../../src/core/board';
import { Cursor } from '../../../../src/mazer/map/edit/cursor';
import { Drawing } from '../../../../src/mazer/map/edit/drawing';
import { START } from '../../../../src/mazer/rules/map';
import { WARPS } from '../../../../src/mazer/rules/tiles';

const BLANK_PICTURE = ['bbbbb', 'bbbbb', 'bbbbb'];

function stroke(tool, positions, picture = BLANK_PICTURE) {
  const drawing = new Drawing(Board.fromLines(picture));
  const cursor = new Cursor(drawing, positions[0]);
  cursor.chooseTool(tool);
  cursor.press();
  for (const position of positions.slice(1)) cursor.moveTo(position);
  return { drawing, cursor };
}

test.each([
  ['pencil', [0, 3, 13], ['####b', 'bbb#b', 'bbb#b']],
  ['line', [0, 3, 12], ['#bbbb', 'b#bbb', 'bb#bb']],
  ['rectangle', [14, 1], ['b####', 'b#bb#', 'b####']],
  ['block', [6, 13], ['bbbbb', 'b###b', 'b###b']],
])('the %s draws as one step, to undo and redo', (tool, positions, picture) => {
  const { drawing, cursor } = stroke(tool, positions);
  expect(cursor.preview.toLines()).toEqual(picture);
  cursor.release();
  expect([drawing.undo(), drawing.board.toLines(), drawing.undo()]).toEqual([true, BLANK_PICTURE, false]);
  expect([drawing.redo(), drawing.board.toLines(), drawing.redo()]).toEqual([true, picture, false]);
});

test('fill stays within cells of one kind', () => {
  expect(stroke('fill', [0], ['bb#bb', 'b+#bb', 'ob#bb']).drawing.board.toLines()).toEqual(['###bb', '#+#bb', 'ob#bb']);
});

test('a cancelled shape leaves nothing', () => {
  const { drawing, cursor } = stroke('block', [0, 14]);
  cursor.cancel();
  expect([drawing.board.toLines(), drawing.undo()]).toEqual([BLANK_PICTURE, false]);
});

test('painting the start moves it, and a new change ends redo', () => {
  const drawing = new Drawing(Board.fromLines(['obo']));
  const cursor = new Cursor(drawing, 1);
  cursor.paintCell(START);
  expect(drawing.board.toLines()).toEqual(['bob']);
  drawing.undo();
  cursor.paintCell(cursor.brush);
  expect([drawing.board.toLines(), drawing.redo()]).toEqual([['o#o'], false]);
});

function cursorOn(picture, position = 0) {
  const drawing = new Drawing(Board.fromLines(picture));
  return { drawing, cursor: new Cursor(drawing, position), lines: () => drawing.board.toLines() };
}

describe('a mirror', () => {
  test.each([
    ['left-right', '#', ['#bbb#', 'bbbbb', 'bbbbb']],
    ['top-bottom', 'v', ['vbbbb', 'bbbbb', '^bbbb']],
    ['both', '>', ['>bbb<', 'bbbbb', '>bbb<']],
    ['both', 'o', ['obbbb', 'bbbbb', 'bbbbb']],
    ['both', '1', ['1bbb1', 'bbbbb', '2bbb2']],
  ])('%s paints %s as one step', (mirror, tile, picture) => {
    const { drawing, cursor, lines } = cursorOn(BLANK_PICTURE);
    cursor.mirror = mirror;
    cursor.paintCell(tile.charCodeAt(0));
    expect([lines(), drawing.undo(), lines()]).toEqual([picture, true, BLANK_PICTURE]);
  });

  test('covers neither the start nor one end of a warp', () => {
    const { cursor, lines } = cursorOn(['bbbbo', 'bb1bb', '1bbbb']);
    cursor.mirror = 'both';
    cursor.paintCell(cursor.brush);
    expect(lines()).toEqual(['#bbbo', 'bb1bb', '1bbb#']);
  });
});

test('warps are put in pairs, each with a digit of its own', () => {
  const { cursor, lines } = cursorOn(['bbbbb']);
  for (const position of [0, 1, 2, 4]) {
    cursor.moveTo(position);
    cursor.paintCell(WARPS[0]);
  }
  expect(lines()).toEqual(['112b2']);
});

describe('a selection', () => {
  const PICTURE = ['#>bbb', 'o+bbb', 'bbbbb'];
  function selected(picture = PICTURE, corner = 6) {
    const made = cursorOn(picture);
    made.cursor.chooseTool('select');
    made.cursor.press();
    made.cursor.moveTo(corner);
    made.cursor.release();
    return made;
  }

  test.each([
    ['cut', 9, ['bbb#>', 'bbbo+', 'bbbbb']],
    ['copy', 9, ['#>b#>', 'o+bb+', 'bbbbb']],
    ['cut', 10, ['bbbbb', '#>bbb', 'o+bbb']],
  ])('is %s and carried to %i, never off the map', (how, position, picture) => {
    const { drawing, cursor, lines } = selected();
    cursor.pickUp(how);
    cursor.moveTo(position);
    cursor.release();
    expect([lines(), drawing.undo(), lines()]).toEqual([picture, true, PICTURE]);
  });

  test.each([
    ['left-right', ['<#bbb', '+obbb', 'bbbbb']],
    ['top-bottom', ['o+bbb', '#>bbb', 'bbbbb']],
  ])('is flipped %s, gates and all', (flip, picture) => {
    const { cursor, lines } = selected();
    cursor.flip(flip);
    expect(lines()).toEqual(picture);
  });

  test('that is put back leaves the map as it was', () => {
    const { cursor, lines } = selected();
    cursor.pickUp('cut');
    cursor.moveTo(9);
    cursor.cancel();
    expect(lines()).toEqual(PICTURE);
  });

  test('gives a copied pair of warps a new digit, and leaves out a lone one', () => {
    const { cursor, lines } = selected(['11bbb', '2bbbb', 'bb2bb']);
    cursor.pickUp('copy');
    cursor.moveTo(9);
    cursor.release();
    expect(lines()).toEqual(['11b33', '2bbbb', 'bb2bb']);
  });
});
