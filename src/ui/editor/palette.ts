import { RIGHT } from '../../core/direction';
import type { Tool } from '../../mazer/map/edit/cursor';
import { BLANK, FOOD, GATES, START, type TileKind, WALL, WARPS } from '../../mazer/rules/tiles';

export interface Brush {
  readonly kind: TileKind;
  readonly cell: number;
  /** The keys that paint it at once. A gate has one for each way. */
  readonly keys: readonly string[];
}

/** The number of each is the key that takes it without painting. */
export const BRUSHES: readonly Brush[] = [
  { kind: 'wall', cell: WALL, keys: ['#'] },
  { kind: 'blank', cell: BLANK, keys: ['b'] },
  { kind: 'food', cell: FOOD, keys: ['+'] },
  { kind: 'start', cell: START, keys: ['o'] },
  { kind: 'warp', cell: WARPS[0], keys: ['w'] },
  { kind: 'gate', cell: GATES[RIGHT], keys: GATES.map((gate) => String.fromCharCode(gate)) },
];

/** Each tool's key is the capital in its label. */
export const TOOL_LABELS: Readonly<Record<Tool, string>> = {
  pencil: 'Pencil',
  line: 'Line',
  rectangle: 'Rect',
  block: 'boX',
  fill: 'Fill',
  select: 'sElect',
};

export const toolKey = (tool: Tool): string => TOOL_LABELS[tool].replace(/[a-z]/g, '').toLowerCase();

export const MIRROR_KEY = 'm';
export const ROUTE_KEY = 'g';
export const SIZE_KEY = 'z';
