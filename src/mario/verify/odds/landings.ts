import { sum } from '../../../core/numbers';
import type { Landing } from './draws';
import { logMean } from './evidence';

/** A set of cells that a careless program favours or shuns. */
interface Region {
  readonly words: string;
  /** Its share of the level. */
  readonly chance: (landing: Landing) => number;
  readonly holds: (landing: Landing) => boolean;
}

const rowOf = ({ cell, size }: Landing): number => Math.floor(cell / size);
const columnOf = ({ cell, size }: Landing): number => cell % size;
const half = ({ size }: Landing): number => size >> 1;

const oneCell = (words: string, cellOf: (landing: Landing) => number): Region => ({
  words,
  chance: (landing) => (cellOf(landing) < 0 ? 0 : 1 / landing.size ** 2),
  holds: (landing) => landing.cell === cellOf(landing),
});

const oneLine = (words: string, holds: Region['holds']): Region => ({ words, chance: ({ size }) => 1 / size, holds });

const oneHalf = (words: string, indexOf: (landing: Landing) => number): Region => ({
  words,
  chance: (landing) => half(landing) / landing.size,
  holds: (landing) => indexOf(landing) < half(landing),
});

const PLACES: readonly Region[] = [
  oneCell('in the top left corner', () => 0),
  oneCell('in the middle', (landing) => half(landing) * (landing.size + 1)),
  oneCell('on the position that he left', ({ left }) => left),
  oneCell('where he landed before', ({ before }) => before),
  oneLine('on the diagonal', (landing) => rowOf(landing) === columnOf(landing)),
  oneLine('in the top row', (landing) => rowOf(landing) === 0),
  oneLine('in the left column', (landing) => columnOf(landing) === 0),
  oneLine('in the bottom row', (landing) => rowOf(landing) === landing.size - 1),
  oneLine('in the right column', (landing) => columnOf(landing) === landing.size - 1),
  oneHalf('in the top half', rowOf),
  oneHalf('in the left half', columnOf),
];

/** A game's first landing often has code of its own, and would be lost among the later ones. */
const atStart = ({ words, chance, holds }: Region): Region => ({
  words: `${words} at the start`,
  chance: (landing) => (landing.left < 0 && landing.before < 0 ? chance(landing) : 0),
  holds,
});

const REGIONS = [...PLACES, ...PLACES.map(atStart)];

/** The rivals of "at random": the odds of a region are multiplied by one of these. */
const BIASES = [0.001, 0.25, 4, 30, 10_000];

export interface LandingEvidence {
  readonly logEvidence: number;
  /** The region that looks least like chance: the landings in it and out of it, and its share of the cells. */
  readonly region: string;
  readonly counts: [number, number];
  readonly chance: number;
}

export function weighLandings(landings: readonly Landing[]): LandingEvidence {
  const regions = REGIONS.map(({ words, chance, holds }): LandingEvidence => {
    const telling = landings.filter((landing) => chance(landing) > 0);
    const hits = telling.filter(holds).length;
    const chances = telling.map(chance);
    const logs = BIASES.map((bias) => hits * Math.log(bias) - sum(chances.map((p) => Math.log(1 + p * (bias - 1)))));
    return {
      logEvidence: logMean(logs),
      region: words,
      counts: [hits, telling.length - hits],
      chance: sum(chances) / Math.max(telling.length, 1),
    };
  });
  const worst = regions.reduce((a, b) => (b.logEvidence > a.logEvidence ? b : a));
  return { ...worst, logEvidence: logMean(regions.map(({ logEvidence }) => logEvidence)) };
}
