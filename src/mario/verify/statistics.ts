import { sum } from '../../core/numbers';
import { logEvidence } from './evidence';
import type { Foe } from './tally';
import type { Report } from './verify';

/** For each test, so that honest logs fail one of the four less than once in 250 runs, and in practice far less. */
const FAILING_EVIDENCE = Math.log(1000);
/** There is enough data when a chance that is this far out would be expected to show. */
const TELLING_ERROR = 0.1;
/** Shorter games can be alike by chance. */
const LEAST_DISTINCT_MOVES = 30;

const WIN_CHANCES: Readonly<Record<Foe, number>> = { goomba: 0.8, koopa: 0.65, boss: 0.5 };

export interface OddsTest {
  readonly name: Foe | 'directions';
  /** Won and lost; or up, down, left and right. */
  readonly counts: readonly number[];
  readonly expected: readonly number[];
  /** About how many draws it takes to tell. */
  readonly needed: number;
  readonly verdict: 'fits' | 'differs' | 'too little data' | 'not shown';
}

export interface Statistics {
  readonly ok: boolean;
  /** The number of different games pooled. */
  readonly games: number;
  readonly tests: readonly OddsTest[];
}

function drawsNeeded(expected: readonly number[]): number {
  const wrong = expected.map(
    (chance, index) => chance + (index === 0 ? -1 : 1 / (expected.length - 1)) * TELLING_ERROR,
  );
  const evidenceAt = (draws: number): number =>
    logEvidence(
      wrong.map((chance) => chance * draws),
      expected,
    );
  let draws = 50;
  while (evidenceAt(draws) < FAILING_EVIDENCE) draws += 50;
  return draws;
}

function oddsTest(name: OddsTest['name'], rows: readonly (readonly number[])[], expected: readonly number[]): OddsTest {
  const counts = expected.map((_, index) => sum(rows.map((row) => row[index])));
  const needed = drawsNeeded(expected);
  const differs = logEvidence(counts, expected) >= FAILING_EVIDENCE;
  return {
    name,
    counts,
    expected,
    needed,
    verdict: differs ? 'differs' : sum(counts) < needed ? 'too little data' : 'fits',
  };
}

/** Tests the fight odds and the directions over all the logs together. A game given twice counts once. */
export function pool(reports: readonly Report[]): Statistics {
  const byGame = new Map<string, NonNullable<Report['draws']>>();
  reports.forEach(({ draws, moves }, index) => {
    if (draws) byGame.set(moves < LEAST_DISTINCT_MOVES ? `${index}` : `${moves} ${draws.fingerprint}`, draws);
  });
  const games = [...byGame.values()];
  const tests = (Object.keys(WIN_CHANCES) as Foe[]).map((foe): OddsTest => {
    const chance = WIN_CHANCES[foe];
    const test = oddsTest(
      foe,
      games.map(({ fights }) => fights[foe]),
      [chance, (100 - chance * 100) / 100],
    );
    // A program that leaves out lost boss fights would seem to win too often, even in logs where it left out none.
    return foe === 'boss' && games.some(({ hidesBossLosses }) => hidesBossLosses)
      ? { ...test, verdict: 'not shown' }
      : test;
  });
  tests.push(
    oddsTest(
      'directions',
      games.map(({ steps }) => steps),
      [0.25, 0.25, 0.25, 0.25],
    ),
  );
  return { ok: tests.every(({ verdict }) => verdict !== 'differs'), games: games.length, tests };
}
