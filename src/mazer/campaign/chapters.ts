/** Indexes into a terminal's 256 colours. */
export interface WallColours {
  readonly wall: number;
  /** Of the `#` on the wall. */
  readonly mortar: number;
  /** For the chapter's name, on the page's own background. */
  readonly ink: number;
}

export interface CampaignMap {
  /** As in `mazer map list`: the file's name without its number. */
  readonly name: string;
  /** What it shows or asks, in at most 48 characters. */
  readonly idea: string;
  /** For the first map with a tile: how the tile works, in at most 76 characters. */
  readonly teaches?: string;
}

export interface Chapter {
  readonly name: string;
  /** At most 60 characters. */
  readonly description: string;
  readonly colours: { readonly dark: WallColours; readonly light: WallColours };
  readonly maps: readonly CampaignMap[];
}

/** The shipped maps in the order of play. A file's number only says when it was added. */
export const CHAPTERS: readonly Chapter[] = [
  {
    name: 'Open Country',
    description: 'Room to turn, and time to think about the route',
    colours: { dark: { wall: 24, mortar: 31, ink: 81 }, light: { wall: 153, mortar: 110, ink: 25 } },
    maps: [
      { name: 'map', idea: 'Four food, far apart' },
      { name: 'orchard', idea: 'An open field with harmless edges' },
      { name: 'bridges', idea: 'The seven bridges of Königsberg' },
      { name: 'saucer', idea: 'Up the beam and into the dome' },
      { name: 'castle', idea: 'Towers, halls and battlements' },
      { name: 'whale', idea: 'Through the ribs to the tail' },
    ],
  },
  {
    name: 'Twists and Turns',
    description: 'The walls close in, and the turns come sooner',
    colours: { dark: { wall: 94, mortar: 136, ink: 179 }, light: { wall: 223, mortar: 180, ink: 94 } },
    maps: [
      { name: 'slalom', idea: 'Weave between the peaks' },
      { name: 'spiral', idea: 'One lane, with ever sooner turns' },
      { name: 'pyramid', idea: 'Tomb shafts and a crypt' },
      { name: 'arcade', idea: 'Fifty pellets' },
      { name: 'argyle', idea: 'Every lane is a diagonal' },
    ],
  },
  {
    name: 'The Labyrinth',
    description: 'No tricks left: only narrow ways and steady hands',
    colours: { dark: { wall: 52, mortar: 124, ink: 210 }, light: { wall: 217, mortar: 174, ink: 124 } },
    maps: [
      { name: 'oak', idea: 'All dead ends: which branch last?' },
      { name: 'circuit', idea: 'One-row traces between pads' },
      { name: 'orbit', idea: 'Curved rings with gaps' },
      { name: 'hilbert', idea: 'One curve of a hundred turns' },
      { name: 'minotaur', idea: 'A narrow labyrinth round the bull' },
    ],
  },
];
