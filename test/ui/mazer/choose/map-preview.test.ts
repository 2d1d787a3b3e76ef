import { expect, test } from 'vitest';
import { Board } from '../../../../src/core/board';
import { Canvas } from '../../../../src/ui/kit/canvas';
import { Frame } from '../../../../src/ui/kit/frame';
import { makeTheme } from '../../../../src/ui/kit/theme';
import { drawMapPreview } from '../../../../src/ui/mazer/map-preview';
import { mapText } from '../../../support/maps.js';

const BOARD = Board.fromLines(mapText('o+#+1>bb', 'b#+bbb1^').trimEnd().split('\n'));

function previewLines(width, height, abilities = {}) {
  const frame = new Frame(width, height);
  drawMapPreview(Canvas.over(frame, makeTheme('default', { colours: 256, unicode: true, ...abilities })), BOARD);
  return frame.toString().split('\n');
}

test('at half height, food beside a wall keeps to its own half, and warps and gates show', () => {
  expect(previewLines(80, 12)[1].slice(0, 10)).toBe('█O▀▄+1►1▲█');
  for (const plain of [{ colours: 0 }, { unicode: false }])
    expect(previewLines(80, 12, plain)[1].slice(1, 5)).toBe('O*.+');
});

test('with room, every cell shows', () => {
  expect(previewLines(80, 24)[2].slice(0, 10)).toBe('#O+#+1►  #');
  expect(previewLines(160, 24)[2].slice(0, 10)).toBe('##O + ##+ ');
});
