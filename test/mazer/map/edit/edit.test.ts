import { expect, test } from 'vitest';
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

test('warps are put in pairs, each with a digit of its own', () => {
  const { cursor, lines } = cursorOn(['bbbbb']);
  for (const position of [0, 1, 2, 4]) {
    cursor.moveTo(position);
    cursor.paintCell(WARPS[0]);
  }
  expect(lines()).toEqual(['112b2']);
});
