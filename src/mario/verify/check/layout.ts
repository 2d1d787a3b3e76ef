import { Field, leavesLevel, type Move } from '../record';

/** How a log numbers and arranges things. No single line tells, so every layout is tried against the moves. */
export interface Layout {
  readonly firstLevel: number;
  readonly firstIndex: number;
  readonly columnFirst: boolean;
  readonly rowsUpward: boolean;
  readonly gridFirst: boolean;
  /** Whether a move's grid has `H` where Mario goes next, and not where he is. */
  readonly heroAhead: boolean;
  /** Whether Mario steps first and acts after. That is a fault, but the rest of the log can still be checked. */
  readonly actsAhead: boolean;
}

const OWN_LAYOUT: Layout = {
  firstLevel: 1,
  firstIndex: 0,
  columnFirst: false,
  rowsUpward: false,
  gridFirst: false,
  heroAhead: false,
  actsAhead: false,
};

/** Mario starts on the first level. The second move is asked too, lest one wrong digit renumber the whole game. */
function firstLevelOf(first: Move, second: Move | undefined): number {
  if (!second) return first.isOwnWording || first.values[Field.Level] !== 0 ? 1 : 0;
  const [one, two] = [first.values[Field.Level], second.values[Field.Level]];
  if (leavesLevel(first.deeds.at(-1))) return one === 0 && two !== 2 ? 0 : 1;
  return two === 0 && (one === 0 || !first.isOwnWording) ? 0 : 1;
}

/** The layouts that a log may have, the plainest first. */
export function possibleLayouts(first: Move, second: Move | undefined, hasGrids: boolean, hasSize: boolean): Layout[] {
  const firstLevel = firstLevelOf(first, second);
  let layouts: Layout[] = [0, 1].map((firstIndex) => ({ ...OWN_LAYOUT, firstLevel, firstIndex }));
  const switches = {
    heroAhead: hasGrids,
    gridFirst: hasGrids,
    columnFirst: !first.axesNamed,
    rowsUpward: hasSize,
    actsAhead: true,
  };
  for (const [name, isPossible] of Object.entries(switches)) {
    if (isPossible) layouts = [...layouts, ...layouts.map((layout) => ({ ...layout, [name]: true }))];
  }
  return layouts;
}

export const isOwnLayout = (layout: Layout): boolean =>
  (Object.keys(OWN_LAYOUT) as (keyof Layout)[]).every((aspect) => layout[aspect] === OWN_LAYOUT[aspect]);

/** The layout in words, by aspect. */
export function describeLayout(layout: Layout, hasGrids: boolean): Record<string, string> {
  const order = layout.columnFirst ? '(column, row)' : '(row, column)';
  const upward = layout.rowsUpward ? ', with rows counted upward' : '';
  const side = layout.gridFirst ? 'before' : 'after';
  return {
    levels: `levels count from ${layout.firstLevel}`,
    positions: `positions are ${order} from ${layout.firstIndex}${upward}`,
    ...(hasGrids && {
      grids: `the grid comes ${side} its move, with H on ${layout.heroAhead ? 'the next' : 'that'} position`,
    }),
  };
}
