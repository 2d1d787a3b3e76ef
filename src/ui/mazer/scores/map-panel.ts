import type { Board } from '../../../core/board';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import { BLANK } from '../../../mazer/rules/tiles';
import type { Replay } from '../../../mazer/run/replay';
import { traceOf } from '../../../mazer/run/trace';
import type { Canvas } from '../../kit/canvas';
import { drawBox } from '../../kit/widgets/chrome';
import { drawMapPreview } from '../map-preview';
import { mazeStyles } from '../maze-styles';

/** With its border. */
export const PANEL_WIDTH = MAP_WIDTH + 2;
export const FULL_PANEL_HEIGHT = MAP_HEIGHT + 2;
export const HALF_PANEL_HEIGHT = MAP_HEIGHT / 2 + 2;

/** A map in a box at the top of the canvas, with a run's route if it is at full size. Returns the canvas below it. */
export function drawMapPanel(canvas: Canvas, height: number, title: string, board?: Board, run?: Replay): Canvas {
  const isFull = height >= FULL_PANEL_HEIGHT;
  const routeTitle = isFull && run ? ` · the route of ${run.player ?? 'this run'}` : '';
  const inside = drawBox(canvas.part(0, 0, PANEL_WIDTH, height), title + routeTitle);
  if (board) drawMapPreview(inside, board);
  if (board && run && isFull) {
    const { path, crashes } = traceOf(run);
    const mark = (position: number, character: string, style: number) => {
      if (board.cells[position] === BLANK)
        inside.put(board.columnOf(position), board.rowOf(position), character, style);
    };
    for (const { position } of path) mark(position, '•', mazeStyles(canvas.theme).tail);
    for (const { position } of crashes) mark(position, '×', canvas.theme.bad);
  }
  return canvas.part(0, height);
}
