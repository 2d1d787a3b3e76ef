import type { Chapter } from '../../mazer/campaign/chapters';
import type { Input } from '../../mazer/rules/game';
import { GATES, type TileKind, tileOf, WARPS } from '../../mazer/rules/tiles';
import { BLACK, BLUE, type Colour, CYAN, GREEN, MAGENTA, type Palettes, RED, WHITE, YELLOW } from '../kit/palettes';
import { BOLD, INVERSE, type Style } from '../kit/style';
import { perTheme, type Theme } from '../kit/theme';

const DARK = {
  wall: [24, BLUE],
  mortar: [31, CYAN],
  tail: [35, GREEN],
  ghost: [141, MAGENTA],
  gate: [231, WHITE],
  gatePaper: [238, BLACK],
} satisfies Record<string, Colour>;

const PALETTES: Palettes<typeof DARK> = {
  default: DARK,
  light: {
    wall: [153, CYAN],
    mortar: [110, BLUE],
    tail: [71, GREEN],
    ghost: [92, MAGENTA],
    gate: [16, BLACK],
    gatePaper: [252, WHITE],
  },
  'colour-blind': {
    ...DARK,
    wall: [239, BLUE],
    mortar: [244, WHITE],
    tail: [32, CYAN],
    ghost: [182, MAGENTA],
    // Lighter than these walls, which are the grey of a gate in the other themes.
    gate: [16, WHITE],
    gatePaper: [250, BLACK],
  },
};

/** A background for each warp's digit. The first few differ most, since most maps have few. */
const WARP_SHADES: Palettes<readonly number[]> = {
  default: [213, 51, 208, 255, 227, 111, 203, 144, 135],
  light: [213, 45, 208, 246, 226, 105, 203, 143, 135],
  'colour-blind': [208, 255, 175, 227, 159, 246, 136, 105, 223],
};
/** With eight colours, warps take turns at those that are not the wall's, the snake's or the paper's. */
const WARP_BASICS: Palettes<readonly number[]> = {
  default: [MAGENTA, CYAN, RED, WHITE, YELLOW],
  light: [MAGENTA, YELLOW, RED],
  'colour-blind': [YELLOW, WHITE, MAGENTA, RED],
};
const WARP_DIGIT: Colour = [16, BLACK];
const GATE_ARROWS = '▲▼◄►';

export const mazeStyles = perTheme((theme) => {
  const { wall, mortar, tail, ghost, gate, gatePaper } = theme.pick(PALETTES);
  const basics = theme.pick(WARP_BASICS);
  return {
    wall: theme.pen(mortar, wall),
    food: theme.gold | BOLD,
    head: theme.good | BOLD | INVERSE,
    body: theme.good | BOLD,
    tail: theme.pen(tail),
    ghost: theme.pen(ghost),
    gate: theme.pen(gate, gatePaper) | BOLD,
    warps: theme
      .pick(WARP_SHADES)
      .map((shade, warp) => theme.pen([shade, basics[warp % basics.length]], WARP_DIGIT) | INVERSE),
  };
});

const coloursOf = (theme: Theme, { colours }: Chapter) => theme.pick({ default: colours.dark, light: colours.light });

/** With eight colours all walls are blue, because the others have meanings. */
export function wallStyle(theme: Theme, chapter?: Chapter): Style {
  if (!chapter) return mazeStyles(theme).wall;
  const { wall, mortar } = theme.pick(PALETTES);
  const own = coloursOf(theme, chapter);
  // Colour-blind walls stay grey, so that no chapter's hue can pass for the snake's or the food's.
  const paper = theme.pick({ default: own.wall, 'colour-blind': wall[0] });
  return theme.pen([own.mortar, mortar[1]], [paper, wall[1]]);
}

/** For a chapter's name. */
export const chapterStyle = (theme: Theme, chapter: Chapter): Style =>
  theme.hasShades ? theme.pen([coloursOf(theme, chapter).ink, CYAN]) | BOLD : theme.heading;

export interface TileLook {
  readonly character: string;
  /** For the second column of a wide cell. */
  readonly padding: string;
  readonly style: Style;
}

const single = (character: string, style: Style): TileLook => ({ character, padding: ' ', style });
const double = (character: string, style: Style): TileLook => ({ character, padding: character, style });

const LOOKS: Readonly<Record<TileKind, (theme: Theme, cell: number, chapter?: Chapter) => TileLook>> = {
  wall: (theme, _, chapter) => double('#', wallStyle(theme, chapter)),
  blank: (theme) => single(' ', theme.text),
  food: (theme) => single('+', mazeStyles(theme).food),
  start: (theme) => single('O', mazeStyles(theme).head),
  warp: (theme, cell) => single(String.fromCharCode(cell), mazeStyles(theme).warps[WARPS.indexOf(cell)]),
  gate: (theme, cell) => double(GATE_ARROWS[GATES.indexOf(cell)], mazeStyles(theme).gate),
};

/** How a cell of a map is drawn. */
export const tileLook = (theme: Theme, cell: number, chapter?: Chapter): TileLook =>
  LOOKS[tileOf(cell)?.kind ?? 'blank'](theme, cell, chapter);

/** What the head shows while a turn waits for its tick. */
export const turnMark = (input: Input): string => '▲▼◄►■'[input];
