import type { Canvas, Size } from '../../kit/canvas';
import { legendHeight } from '../legend';

const LEAST_PANEL_WIDTH = 36;
const TWO_COLUMNS = 82;
/** The room that a close-up needs. */
const CLOSE_UP: Size = { width: 44, height: 14 };
const MOVE_ROWS = 3;
const LEAST_LIST_ROWS = 5;

/** What the panel has to hold, apart from what it always does. */
export interface PanelContents {
  readonly inSprites: boolean;
  readonly hasFootnote: boolean;
  readonly hasLogLine: boolean;
}

export interface PanelLayout {
  readonly progress: Canvas;
  readonly status: Canvas;
  readonly footnote: Canvas;
  readonly move: Canvas;
  readonly logLine: Canvas;
  /** The source's own: a game's win chance, or a log's lines. */
  readonly commentary: Canvas;
  readonly recent?: Canvas;
  readonly legend: Canvas;
  /** Where there is room for a close-up beside the grid. Unless it `isKept`, it covers the commentary for a while. */
  readonly closeUp?: { readonly canvas: Canvas; readonly isKept: boolean };
}

/** Square, unless that would leave the panel too little. */
export function gridSize({ width, height }: Size): Size {
  const rows = height - 2;
  return { width: Math.min(2 * rows, width - LEAST_PANEL_WIDTH), height: rows };
}

/** The grid and the panel, between the title and the keys. */
export function splitWindow(window: Canvas): { grid: Canvas; panel: Canvas } {
  const { width, height } = gridSize(window);
  const margin = Number(window.width - width >= LEAST_PANEL_WIDTH + 2);
  return {
    grid: window.part(0, 1, width, height),
    panel: window.part(width + margin, 1, window.width - width - 2 * margin, height),
  };
}

export const isLargePanel = ({ width, height }: Size): boolean => width >= TWO_COLUMNS && height >= 40;

export function layOutPanel(whole: Canvas, { inSprites, hasFootnote, hasLogLine }: PanelContents): PanelLayout {
  const { height } = whole;
  const isLarge = isLargePanel(whole);
  const hasSideColumn = !isLarge && whole.width >= TWO_COLUMNS;
  const panel = whole.part(0, 0, whole.width - (hasSideColumn ? CLOSE_UP.width + 2 : 0));
  const { width } = panel;
  const gap = Number(height >= 28);
  let y = 0;
  const take = (rows: number, after = gap) => {
    const part = panel.part(0, y, width, rows);
    if (rows > 0) y += rows + after;
    return part;
  };
  const progress = take(1);
  const status = take(width >= TWO_COLUMNS ? 1 : 2, 0);
  const footnote = take(Number(hasFootnote), 0);
  y += gap;
  const ownCloseUp = isLarge || (!hasSideColumn && height >= 44) ? take(CLOSE_UP.height + Number(isLarge)) : undefined;
  const besideCloseUp = isLarge ? ownCloseUp?.part(CLOSE_UP.width + 2, 0) : undefined;
  const move = besideCloseUp?.part(0, 0, width, MOVE_ROWS) ?? take(MOVE_ROWS);
  const logLine = take(!hasLogLine ? 0 : width >= 112 ? 2 : width >= 74 ? 3 : 4);
  const legend = panel.part(0, height - legendHeight(width, height >= 40, inSprites));
  const rest = take(height - y - legend.height - Number(gap > 0 || !inSprites));
  const parts = { progress, status, footnote, move, logLine, legend, commentary: rest };

  if (hasSideColumn) {
    const side = whole.part(width + 2, 0);
    const closeUp = { canvas: side.part(0, 0, side.width, CLOSE_UP.height), isKept: true };
    return { ...parts, closeUp, recent: side.part(0, CLOSE_UP.height + 1) };
  }
  const closeUp = ownCloseUp
    ? { canvas: ownCloseUp.part(0, 0, isLarge ? CLOSE_UP.width : width), isKept: true }
    : rest.height >= CLOSE_UP.height - 1
      ? { canvas: rest, isKept: false }
      : undefined;
  if (besideCloseUp) return { ...parts, closeUp, recent: besideCloseUp.part(0, MOVE_ROWS + 1) };
  if (rest.height < 9 + LEAST_LIST_ROWS) return { ...parts, closeUp };
  const rows = rest.height - Math.max(LEAST_LIST_ROWS, Math.floor(rest.height / 3));
  return { ...parts, closeUp, commentary: rest.part(0, 0, width, rows), recent: rest.part(0, rows) };
}
