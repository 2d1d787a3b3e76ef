import { BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, YELLOW } from '../../kit/palettes/colour';
import { perTheme, type Theme } from '../../kit/theme';

/** The look of one level, as palette indexes. */
export interface Scenery {
  /** The floor of the level, and the sky of its close-ups. */
  readonly ground: number;
  /** Marks on the floor, and the skyline. */
  readonly speck: number;
  /** The bricks of its close-ups, in two shades. */
  readonly wall: number;
  readonly mortar: number;
  /** Mario's trail. */
  readonly trail: number;
  /** The skyline's height in pixels along its length, after which it repeats. */
  readonly skyline: string;
}

/** Hills, dunes, a town, peaks and the last boss's castle. */
const SKYLINES = [
  '23455666655432112334444332',
  '1122334455432211223321',
  '55550333388880044440666600',
  '1234567876543234565432',
  '9797944646464497979222',
];
/** With eight colours the ground is always black, and the walls tell the levels apart. */
const BASIC_WALLS = [GREEN, YELLOW, MAGENTA, CYAN, RED];

const sceneries = perTheme((theme) =>
  theme.palette.levels.map((shades, index): Scenery => {
    const basic = [BLACK, BLUE, BASIC_WALLS[index], BLACK, BLUE];
    const [ground, speck, wall, mortar, trail] = theme.hasShades ? shades : basic;
    return { ground, speck, wall, mortar, trail, skyline: theme.hasShades ? SKYLINES[index] : '0' };
  }),
);

/** The last of several levels is the castle, and the others take turns. */
export function sceneryOf(theme: Theme, level: number, levels?: number): Scenery {
  const all = sceneries(theme);
  const castle = all.length - 1;
  return all[level === levels && level > 1 ? castle : Math.max(0, level - 1) % castle];
}
