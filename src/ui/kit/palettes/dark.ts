import {
  BLACK,
  BLUE,
  type Colour,
  CYAN,
  GREEN,
  type LevelShades,
  MAGENTA,
  type PlaceColours,
  RED,
  WHITE,
  YELLOW,
} from './colour';

const named = <Name extends string>(colours: Record<Name, Colour>): Readonly<Record<Name, Colour>> => colours;

/** The default theme. Every theme is one table like this, and no colour stands anywhere else. */
export const DARK = {
  page: named({
    paper: [233, BLACK],
    panel: [236, BLACK],
    ink: [253, WHITE],
    muted: [246, WHITE],
    faint: [240, BLUE],
    accent: [81, CYAN],
    good: [84, GREEN],
    bad: [203, RED],
    gold: [220, YELLOW],
    silver: [251, WHITE],
    bronze: [173, RED],
    logo1: [84, GREEN],
    logo2: [49, GREEN],
    logo3: [44, CYAN],
    logo4: [39, CYAN],
    logo5: [33, BLUE],
    platinum: [123, CYAN],
    ace: [213, MAGENTA],
  }),

  maze: named({
    /** With eight colours every place has these. */
    wall: [24, BLUE],
    wallMark: [31, CYAN],
    food: [220, YELLOW],
    /** Where food was just eaten. */
    glow: [58, BLACK],
    /** For a character on food, a snake or a warp. */
    onBright: [16, BLACK],
    head: [157, WHITE],
    body: [41, GREEN],
    tail: [29, GREEN],
    dashHead: [231, WHITE],
    dashBody: [87, CYAN],
    dashTail: [38, CYAN],
    /** What a dash leaves on the floor. */
    streak: [24, BLACK],
    ghost: [183, MAGENTA],
    ghostBody: [60, BLACK],
    /** Around a crash. */
    scorch: [88, BLACK],
    gate: [231, WHITE],
    gatePaper: [239, BLACK],
    /** Par's route on the result. */
    route: [231, WHITE],
  }),
  /** A map that is in no chapter, and then each chapter in turn. */
  places: [
    { lit: 31, wall: 24, band: 17, mark: 31, litMark: 38, floor: 234, ink: 81 },
    { lit: 64, wall: 28, band: 22, mark: 64, litMark: 70, floor: 234, ink: 113 },
    { lit: 98, wall: 55, band: 54, mark: 92, litMark: 141, floor: 233, ink: 177 },
    { lit: 73, wall: 30, band: 23, mark: 31, litMark: 116, floor: 234, ink: 80 },
    { lit: 173, wall: 130, band: 94, mark: 136, litMark: 180, floor: 234, ink: 216 },
    { lit: 144, wall: 101, band: 58, mark: 137, litMark: 187, floor: 234, ink: 186 },
    { lit: 124, wall: 88, band: 52, mark: 124, litMark: 166, floor: 233, ink: 209 },
  ] as readonly PlaceColours[],
  /** A small map's floor and wall: where the window shows it, and elsewhere. */
  smallMap: { inView: [17, 31], elsewhere: [234, 239] },
  /** For each warp's digit. The first few differ most, since most maps have few. */
  warps: [
    [213, MAGENTA],
    [51, CYAN],
    [208, RED],
    [255, MAGENTA],
    [111, CYAN],
    [203, RED],
    [135, MAGENTA],
    [248, CYAN],
    [37, RED],
  ] as readonly Colour[],
  /** For each seat in a race. */
  racers: [
    [84, GREEN],
    [213, MAGENTA],
    [81, CYAN],
    [215, RED],
    [231, WHITE],
    [141, YELLOW],
    [191, GREEN],
    [210, MAGENTA],
  ] as readonly Colour[],

  /** Mario's levels as letters. */
  letters: named({
    coinTile: [236, BLACK],
    mushroom: [218, MAGENTA],
    mushroomTile: [89, BLACK],
    goomba: [223, RED],
    goombaTile: [94, BLACK],
    koopa: [120, GREEN],
    koopaTile: [22, BLACK],
    bossTile: [93, MAGENTA],
    pipeTile: [31, BLUE],
    hero: [160, BLACK],
    heroTile: [159, CYAN],
    onTile: [231, WHITE],
  }),
  /** The letters that Mario's sprites are drawn in. A capital is mostly the shadow of its small letter. */
  inks: named({
    k: [16, BLACK],
    w: [231, WHITE],
    c: [230, WHITE],
    e: [250, WHITE],
    E: [243, BLUE],
    /** The mark on Mario's cell. Nothing else on a level has its colour. */
    X: [159, CYAN],
    /** His skin, his cap, his overalls, and his cape at full power. */
    s: [216, WHITE],
    h: [196, BLUE],
    b: [33, BLUE],
    B: [26, BLUE],
    C: [127, MAGENTA],
    Y: [220, YELLOW],
    r: [197, RED],
    R: [161, RED],
    y: [226, YELLOW],
    o: [214, YELLOW],
    /** Half way from a coin to the ground, which rounds off the smallest one. */
    O: [100, BLACK],
    n: [130, RED],
    N: [94, RED],
    l: [155, GREEN],
    g: [40, GREEN],
    G: [28, GREEN],
    t: [43, GREEN],
    T: [30, BLACK],
    p: [135, MAGENTA],
    P: [92, MAGENTA],
    m: [218, MAGENTA],
    M: [211, MAGENTA],
    /** Lettering, festive and dire. */
    F: [226, YELLOW],
    d: [203, RED],
  }),
  levels: [
    [17, 19, 28, 69],
    [23, 30, 179, 152],
    [53, 89, 97, 176],
    [234, 237, 110, 74],
    [232, 52, 88, 167],
  ] as readonly LevelShades[],
};

export type Palette = Readonly<typeof DARK>;
