import { BLACK, BLUE, CYAN, GREEN, MAGENTA, type Palettes, RED, YELLOW } from '../../kit/palettes';
import { perTheme, type Theme } from '../../kit/theme';

/** The look of one level, as palette indexes. */
export interface Scenery {
  /** The floor of the level, and the sky of its close-ups. */
  readonly ground: number;
  /** Marks on the floor, and the skyline. */
  readonly speck: number;
  /** The wall round the level, in two shades. */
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

type Shades = readonly [ground: number, speck: number, wall: number, mortar: number, trail: number];

const SHADES: Palettes<readonly Shades[]> = {
  default: [
    [17, 19, 28, 22, 69],
    [23, 30, 179, 94, 152],
    [53, 89, 97, 60, 176],
    [234, 237, 110, 60, 74],
    [232, 52, 88, 52, 167],
  ],
  light: [
    [153, 111, 71, 65, 26],
    [187, 144, 173, 137, 94],
    [189, 183, 140, 97, 97],
    [152, 109, 110, 67, 24],
    [251, 248, 167, 131, 124],
  ],
  'colour-blind': [
    [17, 19, 31, 24, 69],
    [234, 237, 144, 101, 144],
    [233, 54, 97, 60, 104],
    [235, 24, 110, 67, 74],
    [233, 58, 136, 94, 179],
  ],
};

const sceneries = perTheme((theme) =>
  theme.pick(SHADES).map((shades, index): Scenery => {
    const basic = [BLACK, BLUE, BASIC_WALLS[index], BLACK, BLUE];
    const [ground, speck, wall, mortar, trail] = theme.hasShades ? shades : basic;
    return { ground, speck, wall, mortar, trail, skyline: SKYLINES[index] };
  }),
);

/** The last of several levels is the castle, and the others take turns. */
export function sceneryOf(theme: Theme, level: number, levels?: number): Scenery {
  const all = sceneries(theme);
  const castle = all.length - 1;
  return all[level === levels && level > 1 ? castle : Math.max(0, level - 1) % castle];
}
