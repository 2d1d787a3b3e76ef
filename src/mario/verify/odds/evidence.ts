import { sum } from '../../../core/numbers';
import type { Landing } from './draws';

/** ln(x!) by Stirling's series, for any x ≥ 0. Small values are first moved up to where it is exact enough. */
function logFactorial(x: number): number {
  if (x < 10) return logFactorial(x + 1) - Math.log(x + 1);
  return x * Math.log(x) - x + Math.log(2 * Math.PI * x) / 2 + 1 / (12 * x) - 1 / (360 * x ** 3);
}

/**
 * The logarithm of how much better "some other chances" explains the counts than the given `chances`: a Bayes factor
 * with a uniform prior. If the chances are right, the factor reaches K with probability at most 1/K (Ville's
 * inequality). Unlike a p-value, that holds when the draws decide when to stop, as a game's do.
 */
export function logEvidence(counts: readonly number[], chances: readonly number[]): number {
  const freedom = counts.length - 1;
  const anyChances = logFactorial(freedom) + sum(counts.map(logFactorial)) - logFactorial(sum(counts) + freedom);
  return anyChances - sum(counts.map((count, index) => (count === 0 ? 0 : count * Math.log(chances[index]))));
}

/** The logarithm of the mean of some factors, given theirs. A mean of such factors keeps their guarantee. */
export function logMean(logs: readonly number[]): number {
  const most = Math.max(...logs);
  return most + Math.log(sum(logs.map((log) => Math.exp(log - most))) / logs.length);
}

/**
 * The same for "each group has a chance of its own" against the one chance that fits all groups best. Each group is
 * its wins and losses. Taking the best fit keeps the guarantee whatever that one chance really is.
 */
export function logEvidenceOfDifference(groups: readonly (readonly number[])[]): number {
  const all = sum(groups.map(sum));
  const chance = all === 0 ? 0 : sum(groups.map(([won]) => won)) / all;
  return sum(groups.map((group) => logEvidence(group, [chance, 1 - chance])));
}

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

const region = (words: string, chance: Region['chance'], holds: Region['holds']): Region => ({ words, chance, holds });
function oneCell(words: string, cellOf: (landing: Landing) => number): Region {
  return { words, chance: (at) => (cellOf(at) < 0 ? 0 : 1 / at.size ** 2), holds: (at) => at.cell === cellOf(at) };
}
const oneLine = (words: string, holds: Region['holds']) => region(words, ({ size }) => 1 / size, holds);
const halfShare = (landing: Landing): number => half(landing) / landing.size;

/** A program that keeps his position may also take a step before it logs a move. */
function isBesideExit(landing: Landing): boolean {
  const gaps = [rowOf, columnOf].map((indexOf) =>
    Math.abs(indexOf(landing) - indexOf({ ...landing, cell: landing.left })),
  );
  return sum(gaps.map((gap) => Math.min(gap, landing.size - gap))) === 1;
}
const besideShare = ({ size, left }: Landing): number => (left < 0 || size < 3 ? 0 : 4 / size ** 2);
const BESIDE_EXIT = region('one step from the position that he left', besideShare, isBesideExit);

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
  region('in the top half', halfShare, (landing) => rowOf(landing) < half(landing)),
  region('in the left half', halfShare, (landing) => columnOf(landing) < half(landing)),
];

/** A game's first landing often has code of its own, and would be lost among the later ones. */
const atStart = ({ words, chance, holds }: Region): Region =>
  region(`${words} at the start`, (landing) => (landing.left < 0 && landing.before < 0 ? chance(landing) : 0), holds);

const REGIONS = [...PLACES, BESIDE_EXIT, ...PLACES.map(atStart)];

/** The rivals of "at random": the odds of a region are multiplied by one of these. */
const BIASES = [0.001, 0.25, 4, 30, 10_000];

/** The evidence against "at random", and the region that looks least like chance. */
export function weighLandings(all: readonly Landing[]) {
  const regions = REGIONS.map(({ words, chance, holds }) => {
    const byChance = new Map<number, number>();
    let [count, hits, chances] = [0, 0, 0];
    for (const landing of all) {
      const one = chance(landing);
      if (one === 0) continue;
      byChance.set(one, (byChance.get(one) ?? 0) + 1);
      count++;
      hits += Number(holds(landing));
      chances += one;
    }
    const costAt = (bias: number) => sum([...byChance].map(([one, times]) => times * Math.log(1 + one * (bias - 1))));
    return {
      evidence: logMean(BIASES.map((bias) => hits * Math.log(bias) - costAt(bias))),
      words,
      counts: [hits, count - hits],
      share: chances / Math.max(count, 1),
    };
  });
  const worst = regions.reduce((a, b) => (b.evidence > a.evidence ? b : a));
  return { ...worst, evidence: logMean(regions.map(({ evidence }) => evidence)) };
}
