import type { Board } from '../../../core/board';
import { clamp } from '../../../core/numbers';
import type { Chapter } from '../../../mazer/campaign/chapters';
import { isStandardSize, type MapSize, STANDARD_SIZE } from '../../../mazer/rules/map';
import { Backdrop, type Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { wallBandStyle } from '../maze-styles';
import { MazeView } from '../maze-view';
import { Camera, standsInForWall } from './camera';

/** The map under a run or a race. The view follows a head. A standard map's walls and floor are painted only once. */
export class MapBackdrop {
  /** The cells that were in view at the last drawing. */
  viewSize: MapSize = STANDARD_SIZE;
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

  /**
   * Returns the view to draw the rest with. `board` is the map as it is now, with its food. With a `centre`, the view
   * is around that cell, and the camera stays where it was.
   */
  draw(field: Canvas, board: Board, head: number, centre?: number): MazeView {
    const { map } = this;
    const cellWidth = field.width >= 2 * map.width ? 2 : 1;
    const [height, width] = [field.height, Math.floor(field.width / cellWidth)];
    this.viewSize = { height, width };
    let { row, column } = this.camera.follow(head, this.viewSize);
    if (centre !== undefined) {
      if (map.height > height) row = clamp(map.rowOf(centre) - (height >> 1), 0, map.height - height);
      if (map.width > width) column = clamp(map.columnOf(centre) - (width >> 1), 0, map.width - width);
    }
    const maze = new MazeView(field, board, { row, column, cellWidth });
    if (isStandardSize(map) && row >= 0 && column >= 0) {
      this.backdrop.draw(field, { width: map.width * cellWidth, height: map.height }, column * cellWidth, row);
      return maze;
    }
    // A whole large map would take 640 KB for each run, and too long to paint at each restart.
    if (map.height < height || map.width < width) field.fill(field.theme.bar);
    maze.fixedTiles(this.chapter);
    return maze;
  }
}
