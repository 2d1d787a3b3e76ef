import { clamp } from '../../core/numbers';
import { MAP_HEIGHT, MAP_WIDTH } from '../../mazer/rules/map';
import type { Size } from '../kit/canvas';
import type { Mouse } from '../kit/input';

const BAR_ROWS = 2;
export const RULER_WIDTH = 4;
export const SIDEBAR = { least: 26, most: 34 };
/** The title and the ruler above the map, and some words and the hints beneath it. */
const ROOMY_ROWS = MAP_HEIGHT + 7;

/** Where the map lies in the window, for the drawing and the mouse alike. A 24-row window scrolls it by two rows. */
export class Viewport {
  scroll = 0;
  left = 0;
  top = 0;
  cellWidth = 1;
  rows = MAP_HEIGHT;
  /** There is room for rulers, a sidebar and a report. Without it, two bars do their work. */
  isRoomy = false;

  constructor(window: Size) {
    this.fit(window);
  }

  get width(): number {
    return MAP_WIDTH * this.cellWidth;
  }

  fit({ width, height }: Size): void {
    const beside = RULER_WIDTH + SIDEBAR.least;
    this.isRoomy = width >= MAP_WIDTH + beside && height >= ROOMY_ROWS;
    this.cellWidth = width >= 2 * MAP_WIDTH + (this.isRoomy ? beside : 0) ? 2 : 1;
    this.rows = Math.min(MAP_HEIGHT, height - BAR_ROWS);
    if (this.isRoomy) {
      this.left = RULER_WIDTH + Math.max(0, (width - RULER_WIDTH - this.width - SIDEBAR.most) >> 1);
      this.top = height >= ROOMY_ROWS + 8 ? 3 : 2;
    } else {
      this.left = (width - this.width) >> 1;
      this.top = (height - this.rows - BAR_ROWS) >> 1;
    }
    this.scrollBy(0);
  }

  /** The position under the mouse, or the nearest one on the map. */
  positionAt({ x, y }: Mouse): { position: number; isOnMap: boolean } {
    const { left, top, cellWidth, rows } = this;
    const column = Math.floor((x - left) / cellWidth);
    const position = clamp(y - top + this.scroll, 0, MAP_HEIGHT - 1) * MAP_WIDTH + clamp(column, 0, MAP_WIDTH - 1);
    return { position, isOnMap: y >= top && y < top + rows && column >= 0 && column < MAP_WIDTH };
  }

  scrollBy(rows: number): void {
    this.scroll = clamp(this.scroll + rows, 0, MAP_HEIGHT - this.rows);
  }

  /** Scrolls so that a row shows, and `margin` rows around it. */
  reveal(row: number, margin: number): void {
    this.scrollBy(clamp(this.scroll, row + margin - this.rows + 1, row - margin) - this.scroll);
  }
}
