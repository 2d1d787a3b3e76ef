import { cellOf } from '../../core/board';
import type { Tool } from '../../mazer/map/edit/cursor';
import { TILE_KINDS } from '../../mazer/rules/tiles';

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
  select: 'sElect',
};

export const toolKey = (tool: Tool): string => TOOL_LABELS[tool].replace(/[a-z]/g, '').toLowerCase();

export const MIRROR_KEY = 'm';
export const ROUTE_KEY = 'g';
export const SIZE_KEY = 'z';
