import { InputError } from '../../../core/input-error';
import { fitted } from '../../../core/text-cells';
import { campaignStep } from '../../../mazer/campaign/campaign';
import type { Replay } from '../../../mazer/race/replay';
import { traceOf } from '../../../mazer/race/trace';
import { NO_NAME } from '../../../mazer/results/player';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import { BLANK } from '../../../mazer/rules/tiles';
import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import { drawBox } from '../../kit/widgets/chrome';
import { drawMapPreview } from '../map-preview';
import type { BoardMap } from './board-maps';

/** With its border. */
export const PANEL_WIDTH = MAP_WIDTH + 2;
export const FULL_PANEL_HEIGHT = MAP_HEIGHT + 2;
export const HALF_PANEL_HEIGHT = MAP_HEIGHT / 2 + 2;

/** A map in a box at the top of the canvas, with a run's route if it is at full size. Returns the canvas below it. */
export function drawMapPanel(canvas: Canvas, height: number, map: BoardMap | undefined, run?: Replay): Canvas {
  const isFull = height >= FULL_PANEL_HEIGHT;
  const board = map?.map instanceof InputError ? undefined : map?.map.board;
  const routeTitle = isFull && run ? ` · the route of ${run.player ?? NO_NAME}` : '';
  const inside = drawBox(canvas.part(0, 0, PANEL_WIDTH, height), fitted(map?.name ?? '', 30) + routeTitle);
  if (board) drawMapPreview(inside, board, map?.origin === 'shipped' ? campaignStep(map.name)?.chapter : undefined);
  if (board && run && isFull) {
    const { path, crashes } = traceOf(run);
    const mark = (position: number, character: string, style: Style) => {
      if (board.cells[position] === BLANK)
        inside.put(board.columnOf(position), board.rowOf(position), character, style);
    };
    for (const { position } of path) mark(position, '•', canvas.theme.good);
    for (const { position } of crashes) mark(position, '×', canvas.theme.bad);
  }
  return canvas.part(0, height);
}
