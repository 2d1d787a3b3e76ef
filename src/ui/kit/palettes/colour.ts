/** An index into the 256 colours, and the nearest in meaning of the basic eight. */
export type Colour = readonly [rich: number, basic: number];

export const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE] = [0, 1, 2, 3, 4, 5, 6, 7];

/** The colours of a maze's walls and floor, out of the 256. */
export interface PlaceColours {
  /** A wall's top edge, and its body. */
  readonly lit: number;
  readonly wall: number;
  /** Under words that stand in for a row of wall. */
  readonly band: number;
  /** Of the `#` on the body, and on the top edge. */
  readonly mark: number;
  readonly litMark: number;
  readonly floor: number;
  /** For the place's name, on the page. */
  readonly ink: number;
}

/** The colours of one of Mario's levels, out of the 256. */
export type LevelShades = readonly [ground: number, speck: number, wall: number, trail: number];
