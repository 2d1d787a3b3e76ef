import type { Board } from '../../../core/board';
import type { Chapter } from '../../../mazer/campaign/chapters';
import { Backdrop } from '../../kit/backdrop';
import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { wallBandStyle } from '../maze-styles';
import { MazeView } from '../maze-view';
import { Camera, standsInForWall } from './camera';

/** The map under a run or a race. Its walls and floor are painted once, and the view follows a head. */
export class MapBackdrop {
  private readonly camera: Camera;
  private readonly backdrop: Backdrop;

  constructor(
    private readonly map: Board,
    private readonly chapter: Chapter | undefined,
  ) {
    this.camera = new Camera(map);
    this.backdrop = new Backdrop((canvas) => new MazeView(canvas, map).fixedTiles(chapter));
  }

  /** The background of the status line over a field. It is the wall's, if it stands in for the map's top row. */
  bandOver(field: Canvas): Style {
    return standsInForWall(this.map, field.height) ? this.wallBand(field.theme) : field.theme.bar;
  }

  wallBand(theme: Theme): Style {
    return wallBandStyle(theme, this.chapter);
  }

  /** Returns the view to draw the rest with. `board` is the map as it is now, with its food. */
  draw(field: Canvas, board: Board, head: number): MazeView {
    const { map } = this;
    const maze = new MazeView(field, board, { row: this.camera.follow(head, field.height) });
    const { row, column, cellWidth } = maze.window;
    this.backdrop.draw(field, { width: map.width * cellWidth, height: map.height }, column * cellWidth, row);
    return maze;
  }
}
