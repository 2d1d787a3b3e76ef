import { CHAPTERS, type Chapter } from '../../mazer/campaign/chapters';
import type { Input } from '../../mazer/rules/game';
import { GATES, type TileKind, tileOf, WARPS } from '../../mazer/rules/tiles';
import type { PlaceColours } from '../kit/palettes/colour';
import { CYAN } from '../kit/palettes/colour';
import { BOLD, INVERSE, type Style } from '../kit/style';
import { perTheme, type Theme } from '../kit/theme';

const GATE_ARROWS = '▲▼◄►';

export const mazeStyles = perTheme((theme) => {
  const { wall, wallMark, tail, ghost, gate, gatePaper, onBright } = theme.palette.maze;
  return {
    wall: theme.pen(wallMark, wall),
    food: theme.gold | BOLD,
    head: theme.good | BOLD | INVERSE,
    body: theme.good | BOLD,
    tail: theme.pen(tail),
    ghost: theme.pen(ghost),
    gate: theme.pen(gate, gatePaper) | BOLD,
    warps: theme.palette.warps.map((colour) => theme.pen(colour, onBright) | INVERSE),
  };
});

export const placeOf = (theme: Theme, chapter?: Chapter): PlaceColours =>
  theme.palette.places[chapter ? CHAPTERS.indexOf(chapter) + 1 : 0];

/** With eight colours all walls are blue, because the others have meanings. */
export function wallStyle(theme: Theme, chapter?: Chapter): Style {
  const { wall, wallMark } = theme.palette.maze;
  const place = placeOf(theme, chapter);
  return theme.pen([place.mark, wallMark[1]], [place.wall, wall[1]]);
}

/** For a chapter's name. */
export const chapterStyle = (theme: Theme, chapter: Chapter): Style =>
  theme.hasShades ? theme.pen([placeOf(theme, chapter).ink, CYAN]) | BOLD : theme.heading;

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
