import { cellOf } from '../../core/board';
import { COLUMN_STEP, DIRECTION_NAMES, ROW_STEP } from '../../core/direction';
import { clamp, cycled } from '../../core/numbers';
import { alternatives } from '../../core/text';
import { type Cursor, TOOLS, type Tool } from '../../mazer/map/edit/cursor';
import { BLANK, MAP_HEIGHT } from '../../mazer/rules/map';
import { GATES, TILE_KINDS } from '../../mazer/rules/tiles';
import type { Key } from '../kit/input';
import type { Binding, KeyTable } from '../kit/keys';
import type { Viewport } from './viewport';

/** The number of each is the key that takes it without painting. Of several characters it starts with the last key's. */
export const BRUSHES = TILE_KINDS.map(({ kind, characters, keys }) => ({
  kind,
  cell: cellOf(characters[keys.length - 1]),
  keys: [...keys],
}));

/** Each tool's key is the capital in its label. */
export const TOOL_LABELS: Readonly<Record<Tool, string>> = {
  pencil: 'Pencil',
  line: 'Line',
  rectangle: 'Rect',
  block: 'boX',
  fill: 'Fill',
};

export const toolKey = (tool: Tool): string => TOOL_LABELS[tool].replace(/[a-z]/g, '').toLowerCase();

const STRIDE = 5;
/** By direction. */
const LEAPS = ['pageup', 'pagedown', 'home', 'end'];
const GATES_CLOCKWISE = Array.from('^>v<', cellOf);

/** A row with a key for each of some things. */
const eachOf = <Thing>(things: readonly Thing[], keys: readonly string[], use: (thing: Thing, key: Key) => void) => ({
  keys,
  run: (key: Key) => use(things[keys.indexOf(key.name)], key),
});

function movingKeys(cursor: Cursor, viewport: Viewport): Binding[] {
  const step = (direction: number, cells: number) => {
    const { map } = viewport;
    const row = clamp(map.rowOf(cursor.position) + ROW_STEP[direction] * cells, 0, map.height - 1);
    const column = clamp(map.columnOf(cursor.position) + COLUMN_STEP[direction] * cells, 0, map.width - 1);
    cursor.moveTo(map.position(row, column));
    viewport.reveal(cursor.position, 2);
  };
  const screenful = (direction: number) =>
    ROW_STEP[direction] === 0 ? viewport.columns : Math.max(MAP_HEIGHT, viewport.rows);
  const directions = [...DIRECTION_NAMES.keys()];
  return [
    {
      ...eachOf(directions, DIRECTION_NAMES, (way, key) => step(way, key.shift ? STRIDE : 1)),
      label: '↑↓←→',
      help: 'move; five cells with Shift',
    },
    {
      ...eachOf(directions, LEAPS, (way) => step(way, screenful(way))),
      label: 'Home End Pg',
      help: 'go to an edge, a screen at a time',
    },
  ];
}

/** The rows of the editor's key table that work the cursor. */
export function cursorKeys(cursor: Cursor, viewport: Viewport): KeyTable {
  const press = () => {
    if (cursor.isPressed) cursor.release();
    else if (cursor.tool === 'pencil') cursor.paintCell(cursor.brush);
    else cursor.press();
  };
  const paint = (cell: number) => {
    cursor.chooseBrush(cell);
    cursor.paintCell(cell);
  };
  const take = (cell: number) => {
    const turns = GATES.includes(cell) && GATES.includes(cursor.brush);
    cursor.chooseBrush(turns ? cycled(GATES_CLOCKWISE, cursor.brush, 1) : cell);
  };
  const plain = BRUSHES.filter(({ kind }) => kind !== 'gate');
  const cellsOf = (brushes: typeof BRUSHES) => brushes.map(({ cell }) => cell);
  return [
    ...movingKeys(cursor, viewport),
    {
      keys: ['space', 'enter'],
      hint: cursor.isPressed ? 'finish' : undefined,
      help: 'paint, or set a corner',
      run: press,
    },
    { keys: ['delete', 'backspace'], label: 'Del', help: 'erase', run: () => cursor.paintCell(BLANK) },
    {
      ...eachOf(
        cellsOf(plain),
        plain.flatMap(({ keys }) => keys),
        paint,
      ),
      help: `paint a ${alternatives(plain.map(({ kind }) => kind))}`,
    },
    {
      ...eachOf(
        GATES,
        GATES.map((gate) => String.fromCharCode(gate)),
        paint,
      ),
      help: 'paint a gate',
    },
    {
      ...eachOf(
        cellsOf(BRUSHES),
        BRUSHES.map((_, index) => `${index + 1}`),
        take,
      ),
      label: '1 to 6',
      help: 'take a brush; 6 again turns the gate',
    },
    {
      ...eachOf(TOOLS, TOOLS.map(toolKey), (tool) => cursor.chooseTool(tool)),
      help: 'pencil, line, rectangle, solid box, fill',
    },
  ];
}
