import { expect, test } from 'vitest';
import { Board } from '../../../../src/core/board';
import { Drawing } from '../../../../src/mazer/map/edit/drawing';
import { Stylus } from '../../../../src/mazer/map/edit/stylus';
import { START } from '../../../../src/mazer/rules/map';

const BLANK_PICTURE = ['bbbbb', 'bbbbb', 'bbbbb'];

function stroke(tool, positions, picture = BLANK_PICTURE) {
  const drawing = new Drawing(Board.fromLines(picture));
  const stylus = new Stylus(drawing, positions[0]);
  stylus.chooseTool(tool);
  stylus.putDown();
  for (const position of positions.slice(1)) stylus.moveTo(position);
  return { drawing, stylus };
}

test.each([
  ['pencil', [0, 3, 13], ['####b', 'bbb#b', 'bbb#b']],
  ['line', [0, 3, 12], ['#bbbb', 'b#bbb', 'bb#bb']],
  ['rectangle', [14, 1], ['b####', 'b#bb#', 'b####']],
  ['block', [6, 13], ['bbbbb', 'b###b', 'b###b']],
])('the %s draws as one step, to undo and redo', (tool, positions, picture) => {
  const { drawing, stylus } = stroke(tool, positions);
  expect(stylus.preview.toLines()).toEqual(picture);
  stylus.lift();
  expect([drawing.undo(), drawing.board.toLines(), drawing.undo()]).toEqual([true, BLANK_PICTURE, false]);
  expect([drawing.redo(), drawing.board.toLines(), drawing.redo()]).toEqual([true, picture, false]);
});

test('fill stays within cells of one kind', () => {
  expect(stroke('fill', [0], ['bb#bb', 'b+#bb', 'ob#bb']).drawing.board.toLines()).toEqual(['###bb', '#+#bb', 'ob#bb']);
});

test('a cancelled shape leaves nothing', () => {
  const { drawing, stylus } = stroke('block', [0, 14]);
  stylus.cancel();
  expect([drawing.board.toLines(), drawing.undo()]).toEqual([BLANK_PICTURE, false]);
});

test('painting the start moves it, and a new change ends redo', () => {
  const drawing = new Drawing(Board.fromLines(['obo']));
  const stylus = new Stylus(drawing, 1);
  stylus.dab(START);
  expect(drawing.board.toLines()).toEqual(['bob']);
  drawing.undo();
  stylus.dab(stylus.brush);
  expect([drawing.board.toLines(), drawing.redo()]).toEqual([['o#o'], false]);
});
