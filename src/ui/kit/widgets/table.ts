import { clamp, sum } from '../../../core/numbers';
import { fitted } from '../../../core/text-cells';
import type { Canvas, Span } from '../canvas';
import { List, type RowStyle } from './list';

const LEAST_GAP = 2;
const MOST_GAP = 8;
/** Beyond this, the column that grows shares the room with the gaps. */
const ROOMY_WIDTH = 28;
/** For the selection's mark. */
const INDENT = 2;
const SCROLL_BAR = 2;

export interface Column<Item> {
  readonly heading: string;
  readonly width: number;
  /** One column takes the room that the others leave. Those after it give way, last first, until it has its width. */
  readonly grows?: boolean;
  readonly isFigure?: boolean;
  cell(item: Item): Span | undefined;
}

export interface TableOptions<Item> {
  readonly hasHeadings?: boolean;
  /** In a table with no selection, a row that looks selected. */
  readonly lit?: Item;
}

function layOut<Item>(width: number, columns: readonly Column<Item>[]): (Column<Item> & { x: number })[] {
  const spare =
    width - INDENT - SCROLL_BAR - sum(columns.map((column) => column.width)) - LEAST_GAP * (columns.length - 1);
  if (spare < 0 && !columns.at(-1)?.grows) return layOut(width, columns.slice(0, -1));
  const short = Math.max(0, ROOMY_WIDTH - (columns.find(({ grows }) => grows)?.width ?? 0));
  const extraGap = clamp(Math.floor((spare - short) / (columns.length + 1)), 0, MOST_GAP - LEAST_GAP);
  const widths = columns.map(({ width, grows }) => (grows ? width + spare - extraGap * (columns.length - 1) : width));
  return columns.map((column, index) => ({
    ...column,
    x: sum(widths.slice(0, index)) + index * (LEAST_GAP + extraGap),
    width: widths[index],
  }));
}

/** Items as columns under their headings. A `List` has a selection and scrolls. */
export function drawTable<Item>(
  canvas: Canvas,
  items: List<Item> | readonly Item[],
  allColumns: readonly Column<Item>[],
  { hasHeadings = true, lit }: TableOptions<Item> = {},
): void {
  const columns = layOut(canvas.width, allColumns);
  const drawCells = (row: Canvas, cellIn: (column: Column<Item>) => Span | undefined, style: RowStyle) => {
    for (const column of columns) {
      const [text, usual] = cellIn(column) ?? ['', canvas.theme.text];
      const cell = row.part(column.x, 0, column.width);
      if (column.isFigure) cell.rightAligned(0, 0, [fitted(text, cell.width), style(usual)]);
      else cell.text(0, 0, text, style(usual));
    }
  };
  const drawItem = (row: Canvas, item: Item, style: RowStyle) => drawCells(row, (column) => column.cell(item), style);
  const asUsual: RowStyle = (usual) => usual;
  if (hasHeadings) drawCells(canvas.part(INDENT, 0), ({ heading }) => [heading, canvas.theme.muted], asUsual);
  const body = canvas.part(0, Number(hasHeadings));
  if (items instanceof List) items.draw(body, drawItem);
  else {
    const { selected } = canvas.theme;
    for (const [y, item] of items.slice(0, body.height).entries()) {
      if (item === lit) body.text(0, y, '►'.padEnd(body.width), selected);
      drawItem(body.part(INDENT, y), item, item === lit ? () => selected : asUsual);
    }
  }
}

/** The first three ranks in their metals. */
export const rankSpan = (rank: number, { theme }: Canvas): Span => [
  `${rank}`,
  [theme.gold, theme.silver, theme.bronze].at(rank - 1) ?? theme.muted,
];
