import { describe, expect, test } from 'vitest';
import { Board } from '../../../src/core/board';
import { CHAPTERS } from '../../../src/mazer/campaign/chapters';
import { BLANK, TILES, WALL, WARPS } from '../../../src/mazer/rules/tiles';
import { BRUSHES } from '../../../src/ui/editor/cursor-keys';
import { Canvas } from '../../../src/ui/kit/canvas';
import { Frame } from '../../../src/ui/kit/frame';
import { INVERSE } from '../../../src/ui/kit/style';
import { makeTheme } from '../../../src/ui/kit/theme';
import { drawMapPreview } from '../../../src/ui/mazer/map-preview';
import { tileLook, wallStyle } from '../../../src/ui/mazer/maze-styles';
import { MazeView } from '../../../src/ui/mazer/maze-view';
import { asAscii } from '../../../src/ui/terminal/abilities';

const COLOURFUL = ['default', 'light', 'colour-blind', 'terminal'];
const themeOf = (name, colours = 256) => makeTheme(name, { colours, unicode: true });

function drawn(row, width, draw = () => {}) {
  const frame = new Frame(width, 1);
  const maze = new MazeView(Canvas.over(frame, themeOf('default')), Board.fromLines([row]));
  maze.fixedTiles();
  draw(maze);
  return frame.toString();
}

test('one call draws walls, warps and gates, in narrow cells and wide', () => {
  expect([drawn('#1b^v<>+1', 9), drawn('#1b>1', 10)]).toEqual(['#1 ▲▼◄► 1', '##1   ►►1']);
});

test('every tile has a brush, and is drawn on the board and in a preview', () => {
  const brushKinds = BRUSHES.map(({ kind }) => kind);
  for (const { kind, cell, mark } of TILES) {
    const board = Board.fromLines([String.fromCharCode(cell), 'b']);
    const previews = [2, 1].map((height) => {
      const frame = new Frame(1, height);
      drawMapPreview(Canvas.over(frame, themeOf('monochrome')), board);
      return frame.toString()[0] ?? ' ';
    });
    expect([brushKinds.includes(kind), ...previews]).toEqual(
      [true, mark, kind === 'wall' ? '▀' : mark].map((shown) => (shown === ' ' ? expect.stringMatching(/\s/) : shown)),
    );
  }
});

test('the trail hides no warp or gate', () => {
  expect(drawn('b>1bb', 5, (maze) => maze.trail([0, 1, 2, 3]))).toBe('·►1·');
});

test('every tile is told by its character alone, even in ASCII', () => {
  const characters = TILES.map(({ cell }) => asAscii(tileLook(themeOf('monochrome'), cell).character));
  expect(characters.join('')).toBe('# +O123456789^v<>');
});

describe.each(COLOURFUL)('in the %s theme', (name) => {
  const paperOf = (style) => (style & INVERSE ? style >> 9 : style) & 0x1ff;

  test('each pair of warps has a colour of its own, which no wall has', () => {
    const theme = themeOf(name);
    const warps = WARPS.map((cell) => paperOf(tileLook(theme, cell).style));
    const walls = CHAPTERS.map((chapter) => paperOf(wallStyle(theme, chapter)));
    expect([new Set(warps).size, warps.filter((colour) => walls.includes(colour))]).toEqual([9, []]);
  });

  test('with eight colours, no warp has the colour of the walls or of the head', () => {
    const theme = themeOf(name, 8);
    const [wall, head, ...warps] = [...'#o123456789'].map((tile) => paperOf(tileLook(theme, tile.charCodeAt(0)).style));
    expect(warps.filter((colour) => colour === wall || colour === head)).toEqual([]);
  });

  test('all the floor has one colour, which no wall has', () => {
    for (const chapter of [undefined, ...CHAPTERS]) {
      const board = Board.fromLines(['########', '#bbbbbb#', '#bb##bb#', '#bb##bb#', '#bbbbbb#', '########']);
      const frame = new Frame(8, 6);
      new MazeView(Canvas.over(frame, themeOf(name)), board).fixedTiles(chapter);
      const papers = (cell) => [...new Set(board.positionsOf(cell).map((at) => paperOf(frame.styles[at])))];
      expect([papers(BLANK).length, papers(WALL).includes(papers(BLANK)[0])]).toEqual([1, false]);
    }
  });

  test('each chapter has walls of its own', () => {
    expect(new Set(CHAPTERS.map((chapter) => wallStyle(themeOf(name), chapter))).size).toBe(CHAPTERS.length);
  });
});
