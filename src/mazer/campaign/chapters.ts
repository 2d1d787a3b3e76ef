export interface CampaignMap {
  /** As in `mazer map list`: the file's name without its number. */
  readonly name: string;
  /** What it shows or asks, in at most 48 characters. */
  readonly idea: string;
  /** For the first map with a tile: how the tile works, in at most 54 characters. */
  readonly teaches?: string;
}

export interface Chapter {
  readonly name: string;
  readonly maps: readonly CampaignMap[];
}

/** The shipped maps in the order of play. A file's number only says when it was added. */
export const CHAPTERS: readonly Chapter[] = [
  {
    name: 'Open Country',
    maps: [
      { name: 'map', idea: 'Four food, far apart' },
      { name: 'slalom', idea: 'Weave between the peaks' },
      { name: 'orchard', idea: 'An open field with harmless edges' },
      { name: 'spiral', idea: 'One lane, with ever sooner turns' },
      { name: 'saucer', idea: 'Up the beam and into the dome' },
      { name: 'bridges', idea: 'The seven bridges of Königsberg' },
    ],
  },
  {
    name: 'Wormholes',
    maps: [
      {
        name: 'moons',
        idea: 'Three moons, and no road between them',
        teaches: 'Each digit is a warp: you come out of its twin.',
      },
      { name: 'saturn', idea: 'Into the planet and both sides of its ring' },
      { name: 'hotel', idea: 'No stairs, and seven lifts to choose from' },
      { name: 'cheese', idea: 'Every hole is a room. Which one is last?' },
      { name: 'butterfly', idea: 'Each wing leads to the one across from it' },
    ],
  },
  {
    name: 'One Way',
    maps: [
      {
        name: 'shoal',
        idea: 'In at the tail and out at the mouth',
        teaches: 'Arrows are gates: pass the way they point.',
      },
      { name: 'downtown', idea: 'Every street is one-way' },
      { name: 'heart', idea: 'Four chambers, and a valve at every door' },
      { name: 'umbrella', idea: 'Rain only falls: climb under cover' },
      {
        name: 'bottle',
        idea: 'Nothing leaves the bottle, so go in last',
        teaches: 'Some gates have no way back: eat the outside first.',
      },
    ],
  },
  {
    name: 'Strange Machines',
    maps: [
      {
        name: 'hourglass',
        idea: 'Run down like sand, then turn it over',
        teaches: 'Where a gate bars the way back, find a warp.',
      },
      { name: 'rocket', idea: 'Three stages, and no way back from the nose' },
      { name: 'clockwork', idea: 'Two wheels that turn against each other' },
      { name: 'volcano', idea: 'Up the vent, down the slopes, and in again' },
      { name: 'web', idea: 'Every thread leads to the middle' },
      { name: 'pinball', idea: 'Every ball drains, and the plunger awaits' },
    ],
  },
  {
    name: 'The Old Kingdom',
    maps: [
      { name: 'castle', idea: 'Towers, halls and battlements' },
      { name: 'whale', idea: 'Through the ribs to the tail' },
      { name: 'argyle', idea: 'Every lane is a diagonal' },
      { name: 'pyramid', idea: 'Tomb shafts and a crypt' },
      { name: 'oak', idea: 'All dead ends: which branch last?' },
    ],
  },
  {
    name: 'The Labyrinth',
    maps: [
      { name: 'arcade', idea: 'Fifty pellets' },
      { name: 'hilbert', idea: 'One curve of a hundred turns' },
      { name: 'orbit', idea: 'Curved rings with gaps' },
      { name: 'circuit', idea: 'One-row traces between pads' },
      { name: 'minotaur', idea: 'A narrow labyrinth round the bull' },
    ],
  },
];

export interface CampaignStep extends CampaignMap {
  /** From 1. */
  readonly number: number;
  readonly chapter: Chapter;
}

/** Every shipped map, in the order of play. */
export const CAMPAIGN: readonly CampaignStep[] = CHAPTERS.flatMap((chapter) =>
  chapter.maps.map((map) => ({ ...map, chapter })),
).map((step, index) => ({ ...step, number: index + 1 }));

/** Ask only about a shipped map: a player's own may have the same name. */
export const campaignStep = (name: string): CampaignStep | undefined => CAMPAIGN.find((step) => step.name === name);
