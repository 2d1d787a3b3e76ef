import type { Board } from '../../core/board';
import { wrapped } from '../../core/numbers';
import { BOSS, COIN, GOOMBA, KOOPA, MUSHROOM, NOTHING, PIPE } from '../../mario/rules/constants';
import type { Canvas, Span } from '../kit/canvas';
import { edgeOf, type Style } from '../kit/style';
import type { Theme } from '../kit/theme';
import { letterStyles } from './letter-styles';

/** A face is three characters around the letter that the log uses, so tiles differ without colour. */
export interface Tile {
  readonly face: string;
  readonly style: Style;
}

const KINDS = [
  { cell: COIN, face: '(c)', style: 'coin', name: 'coin' },
  { cell: MUSHROOM, face: '/m\\', style: 'mushroom', name: 'mushroom' },
  { cell: GOOMBA, face: '>g<', style: 'goomba', name: 'Goomba' },
  { cell: KOOPA, face: '{k}', style: 'koopa', name: 'Koopa' },
  { cell: BOSS, face: '!b!', style: 'boss', name: 'boss' },
  { cell: PIPE, face: '|w|', style: 'pipe', name: 'pipe' },
] as const;

export const heroTile = (theme: Theme): Tile => ({ face: '-H-', style: letterStyles(theme).hero });

export function tileOf(cell: number, theme: Theme): Tile | undefined {
  const kind = cell === NOTHING ? undefined : KINDS.find((known) => known.cell === cell);
  return kind && { face: kind.face, style: letterStyles(theme)[kind.style] };
}

export function legendSpans(theme: Theme): Span[] {
  const hero = { ...heroTile(theme), name: 'Mario' };
  return [hero, ...KINDS.map((kind) => ({ ...kind, style: letterStyles(theme)[kind.style] }))].flatMap(
    ({ face, style, name }, index): Span[] => [
      [index > 0 ? '  ' : '', theme.text],
      [` ${face[1]} `, style],
      [` ${name}`, theme.muted],
    ],
  );
}

/** A tile on a canvas twice as wide as it is high, which looks square. Large ones leave a gap around them. */
function drawTile(canvas: Canvas, tile: Tile | undefined): void {
  const { theme, width, height } = canvas;
  const middle = (width - 1) >> 1;
  if (!tile) {
    canvas.put(middle, height >> 1, '·', theme.faint);
  } else if (height === 1) {
    canvas.text(0, 0, `${tile.face[1]} `, tile.style);
  } else {
    canvas.part(0, 1, width - 1).fill(tile.style);
    canvas.text(middle - 1, height >> 1, tile.face, tile.style);
    if (theme.hasColour && theme.hasBlocks) canvas.text(0, 0, '▄'.repeat(width - 1), edgeOf(tile.style, theme.text));
  }
}

/** How a level fits a canvas: rows of screen for each cell, and how many cells show. */
export function levelFit({ width, height }: Canvas, size: number): { scale: number; rows: number; columns: number } {
  const scale = [3, 2].find((rows) => size * rows <= height && size * rows * 2 <= width) ?? 1;
  return {
    scale,
    rows: Math.min(size, Math.floor(height / scale)),
    columns: Math.min(size, Math.floor(width / (2 * scale))),
  };
}

/** A level in the middle of the canvas, from the cell `corner` on and round the torus. */
export function drawLevel(
  canvas: Canvas,
  board: Board,
  hero?: Tile & { readonly position: number },
  corner = { row: 0, column: 0 },
): void {
  const { scale, rows, columns } = levelFit(canvas, board.width);
  const gap = Number(scale > 1);
  const grid = canvas.middle({ width: columns * scale * 2 - gap, height: rows * scale });
  const area = canvas.part(grid.left - canvas.left, grid.top - canvas.top);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const position = board.position(
        wrapped(corner.row + row, board.height),
        wrapped(corner.column + column, board.width),
      );
      const tile = position === hero?.position ? hero : tileOf(board.cells[position], canvas.theme);
      drawTile(area.part(column * scale * 2, row * scale, scale * 2, scale), tile);
    }
  }
}
