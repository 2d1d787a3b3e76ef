import { clamp, sum } from '../../../core/numbers';
import { fitted } from '../../../core/text-cells';
import type { Canvas, Span } from '../../kit/canvas';
import type { List, RowStyle } from '../../kit/widgets/list';

const LEAST_GAP = 2;
const MOST_GAP = 8;
/** Beyond this, the column without a width shares the room with the gaps. */
const ROOMY_WIDTH = 28;
/** For the selection's mark. */
const INDENT = 2;

export interface Column<Item> {
  readonly heading: string;
  /** The one column without a width takes what the others leave. */
  readonly width?: number;
  readonly isFigure?: boolean;
  /** It is left out of a table narrower than this. */
  readonly needs?: number;
  cell(item: Item): Span | undefined;
  /** Lets an item that has nothing in the later columns run on over them. */
  runsOn?(item: Item): boolean;
}

/** A list as columns under their headings. `drawInstead` tells whether it has drawn a row in its own way. */
export function drawTable<Item>(
  canvas: Canvas,
  list: List<Item>,
  allColumns: readonly Column<Item>[],
  { drawInstead, onClick }: { drawInstead?: (row: Canvas, item: Item) => boolean; onClick?: () => void } = {},
): void {
  const { theme } = canvas;
  const columns = allColumns.filter(({ needs = 0 }) => canvas.width >= needs);
  const room = canvas.width - INDENT - LEAST_GAP - sum(columns.map(({ width = 0 }) => width));
  const gaps = columns.length - 1;
  const gap = clamp(Math.floor((room - ROOMY_WIDTH) / (gaps + 2)), LEAST_GAP, MOST_GAP);
  const spare = room - gaps * gap;
  const widths = columns.map(({ width = spare }) => width);
  const drawCells = (row: Canvas, cellIn: (column: Column<Item>) => Span | undefined, style: RowStyle, item?: Item) => {
    for (const [index, column] of columns.entries()) {
      const [text, usual] = cellIn(column) ?? ['', theme.text];
      const x = sum(widths.slice(0, index)) + index * gap;
      const cell = row.part(x, 0, item !== undefined && column.runsOn?.(item) ? row.width - x - 1 : widths[index]);
      if (column.isFigure) cell.rightAligned(0, 0, [fitted(text, cell.width), style(usual)]);
      else cell.text(0, 0, text, style(usual));
    }
  };
  drawCells(
    canvas.part(INDENT, 0),
    ({ heading }) => [heading, theme.muted],
    (usual) => usual,
  );
  list.draw(
    canvas.part(0, 1),
    (row, item, style) => {
      if (!drawInstead?.(row, item)) drawCells(row, (column) => column.cell(item), style, item);
    },
    true,
    onClick,
  );
}

/** The first three ranks in their metals. */
export const rankSpan = (rank: number, { theme }: Canvas): Span => [
  `${rank}`,
  [theme.gold, theme.silver, theme.bronze].at(rank - 1) ?? theme.muted,
];
