import type { Board } from '../../core/board';
import { clamp } from '../../core/numbers';
import { MAP_HEIGHT, MAP_WIDTH } from '../../mazer/rules/map';
import type { Size } from '../kit/canvas';
import type { Mouse } from '../kit/input';

const BAR_ROWS = 2;
/** The title, the frame and the hints. */
const ROWS_AROUND = 4;

/** Where the map lies in the window, and which part of it shows, for the drawing and the mouse alike. */
export class Viewport {
  /** The cell at the top left. */
  row = 0;
  column = 0;
  left = 0;
  top = 0;
  cellWidth = 1;
  /** The cells in view. */
  rows = MAP_HEIGHT;
  columns = MAP_WIDTH;
  /** The place that is kept for the map, which a small one does not fill. */
  room: Size = { width: MAP_WIDTH, height: MAP_HEIGHT };
  /** There is room for a title, a frame and a row of hints. */
  isRoomy = false;

  constructor(
    window: Size,
    public map: Board,
  ) {
    this.fit(window, map);
  }

  get width(): number {
    return this.columns * this.cellWidth;
  }

  fit({ width, height }: Size, map: Board): void {
    this.map = map;
    this.isRoomy = width >= MAP_WIDTH + 2 && height >= MAP_HEIGHT + BAR_ROWS + ROWS_AROUND;
    const most = {
      width: width - (this.isRoomy ? 2 : 0),
      height: height - BAR_ROWS - (this.isRoomy ? ROWS_AROUND : 0),
    };
    this.cellWidth = width >= 2 * map.width ? 2 : 1;
    this.rows = Math.min(map.height, most.height);
    this.columns = Math.min(map.width, this.cellWidth > 1 ? width : most.width);
    this.room = { width: Math.max(this.width, MAP_WIDTH), height: clamp(MAP_HEIGHT, this.rows, most.height) };
    this.left = (width - this.room.width) >> 1;
    this.top = (this.isRoomy ? 2 : 0) + ((most.height - this.room.height) >> 1);
    this.scrollBy(0);
  }

  /** The position under the mouse, or the nearest one on the map. */
  positionAt({ x, y }: Mouse): { position: number; isOnMap: boolean } {
    const { map, rows, columns } = this;
    const [down, across] = [y - this.top, Math.floor((x - this.left) / this.cellWidth)];
    return {
      position: map.position(clamp(this.row + down, 0, map.height - 1), clamp(this.column + across, 0, map.width - 1)),
      isOnMap: down >= 0 && down < rows && across >= 0 && across < columns,
    };
  }

  scrollBy(rows: number, columns = 0): void {
    this.row = clamp(this.row + rows, 0, this.map.height - this.rows);
    this.column = clamp(this.column + columns, 0, this.map.width - this.columns);
  }

  /** Scrolls so that a cell shows, with `margin` rows around it and twice as many columns. */
  reveal(position: number, margin: number): void {
    const [row, column] = [this.map.rowOf(position), this.map.columnOf(position)];
    this.scrollBy(
      clamp(this.row, row + margin - this.rows + 1, row - margin) - this.row,
      clamp(this.column, column + 2 * margin - this.columns + 1, column - 2 * margin) - this.column,
    );
  }
}
