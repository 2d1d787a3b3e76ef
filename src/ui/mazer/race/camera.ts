import type { Board } from '../../../core/board';
import { clamp } from '../../../core/numbers';
import type { Chapter } from '../../../mazer/campaign/chapters';
import { isStandardSize, type MapSize } from '../../../mazer/rules/map';
import { oncePerMap } from '../../../mazer/rules/once-per-map';
import { WALL } from '../../../mazer/rules/tiles';
import { Backdrop, type Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { wallBandStyle } from '../maze-styles';
import { MazeView } from '../maze-view';

/** Shares of the view. The head moves freely between two margins, so that a wiggle moves nothing else. */
const MARGIN = 0.35;
/** After a straight of this length, the view draws ahead of the head until it shows that much. */
const LONG_STRAIGHT = 0.25;
const FAR_AHEAD = 0.6;
/** A view that hides little moves late: its margin is this many cells for each one hidden. */
const MARGIN_A_HIDDEN_CELL = 3;
/** More cells than a head can walk between two frames. It has come through a warp. */
const LEAP = 4;

const solidRowsOf = oncePerMap((map) => map.rows.map((cells) => cells.every((cell) => cell === WALL)));

export const isSolidWall = (map: Board, row: number): boolean => solidRowsOf(map)[row] ?? false;

/** Whether the status line over a view of so many rows takes the place of a top row that is all wall. */
export const standsInForWall = (map: Board, rows: number): boolean => map.height - rows === 1 && isSolidWall(map, 0);

/** The camera's work along the rows, or along the columns. */
class Axis {
  private first: number | undefined;
  private head = 0;
  private view = 0;
  /** Cells gone without a turn, and below 0 if they were towards the first. */
  private straight = 0;

  constructor(private readonly length: number) {}

  /** The first cell to show. It is below 0 for a map that is smaller than the view, which puts that in the middle. */
  follow(head: number, view: number, hasMoved: boolean): number {
    const [hidden, step] = [this.length - view, head - this.head];
    const margin = Math.min(Math.floor(MARGIN * view), MARGIN_A_HIDDEN_CELL * hidden);
    const keeping = (first: number, back: number, on: number) => clamp(first, head + on + 1 - view, head - back);
    const isNew = this.first === undefined || view !== this.view;
    const isLeap = Math.abs(step) > LEAP;
    if (hasMoved) this.straight = isLeap || step === 0 ? 0 : step * this.straight > 0 ? this.straight + step : step;

    const old = this.first ?? 0;
    let first = keeping(old, margin, margin);
    if (hidden > 1 && (isNew || (isLeap && first !== old))) first = head - (view >> 1);
    else if (hidden > margin && Math.abs(this.straight) >= LONG_STRAIGHT * view) {
      const ahead = Math.floor(FAR_AHEAD * view);
      const wanted = this.straight > 0 ? keeping(first, 0, ahead) : keeping(first, ahead, 0);
      first = clamp(wanted, old - 2 * Math.abs(step), old + 2 * Math.abs(step));
    }
    [this.head, this.view] = [head, view];
    this.first = hidden < 0 ? -(-hidden >> 1) : clamp(first, 0, hidden);
    return this.first;
  }
}

/**
 * Which part of a map is in view. It moves only when the head does, and never against it. At 80x24 the status line
 * leaves a standard map one row too few: it stands in for a top row that is all wall, and otherwise the view moves by
 * that row when the head comes near it.
 */
export class Camera {
  private readonly rows: Axis;
  private readonly columns: Axis;
  private head: number | undefined;

  constructor(private readonly map: Board) {
    [this.rows, this.columns] = [new Axis(map.height), new Axis(map.width)];
  }

  /** The cell at the top left of a view of so many cells. Asking again for the same head gives the same. */
  follow(head: number, { height, width }: MapSize): { row: number; column: number } {
    const { map } = this;
    const hasMoved = this.head !== undefined && head !== this.head;
    this.head = head;
    const row = this.rows.follow(map.rowOf(head), height, hasMoved);
    return {
      row: standsInForWall(map, height) ? 1 : row,
      column: this.columns.follow(map.columnOf(head), width, hasMoved),
    };
  }
}

/** The map under a run or a race. The view follows a head. A standard map's walls and floor are painted only once. */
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
    const cellWidth = field.width >= 2 * map.width ? 2 : 1;
    const [height, width] = [field.height, Math.floor(field.width / cellWidth)];
    const { row, column } = this.camera.follow(head, { height, width });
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
