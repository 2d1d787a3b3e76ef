import type { Board } from '../../../core/board';
import { wrapped } from '../../../core/numbers';
import { BOSS, PIPE } from '../../../mario/rules/constants';
import type { Canvas } from '../../kit/canvas';
import { heroTile, tileOf } from '../letters';
import type { LevelViewport } from '../level-picture';
import { drawSection } from '../section';

const MOST_ROWS = 12;

/** The columns that a map takes in a place so many rows high. */
export const miniMapWidth = (height: number): number => 2 * Math.min(MOST_ROWS, height - 1);

/** All of a level that is larger than the window: the part in view, the boss, the pipe and Mario, by their letters. */
export function drawMiniMap(canvas: Canvas, board: Board, viewport: LevelViewport, position: number): void {
  const { theme } = canvas;
  const map = drawSection(canvas, 'Map').part(0, 0, canvas.width, canvas.width / 2);
  const { width, height } = map;
  const size = board.width;
  /** Whether any of the cells under a place on the map is in view, along one axis. */
  const isInView = (place: number, places: number, first: number, count: number) => {
    const [from, to] = [Math.floor((place * size) / places), Math.floor(((place + 1) * size) / places)];
    return wrapped(from - first, size) < count || wrapped(first - from, size) < to - from;
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isSeen =
        isInView(y, height, viewport.top, viewport.rows) && isInView(x, width, viewport.left, viewport.columns);
      map.put(x, y, isSeen ? '▒' : '·', theme.faint);
    }
  }
  const marks = [
    { at: position, tile: heroTile(theme) },
    ...[BOSS, PIPE].map((cell) => ({ at: board.cells.indexOf(cell), tile: tileOf(cell, theme) })),
  ];
  const taken = new Set<number>();
  for (const { at, tile } of marks) {
    if (at < 0 || !tile) continue;
    const y = Math.floor((board.rowOf(at) * height) / size);
    let x = Math.floor((board.columnOf(at) * width) / size);
    // Marks that fall on one place stand side by side.
    for (const step = x < width / 2 ? 1 : -1; taken.has(y * width + x); ) x += step;
    taken.add(y * width + x);
    map.put(x, y, tile.face[1], tile.style);
  }
}
