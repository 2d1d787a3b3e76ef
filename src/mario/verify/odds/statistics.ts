import { DIRECTION_NAMES } from '../../../core/direction';
import { sum } from '../../../core/numbers';
import { counted, grouped } from '../../../core/text';
import type { Problem } from '../problem';
import type { OddsRule } from '../rulebook';
import { type Draws, FOES, fightsIn, type Landing } from './draws';
import { logEvidence, logEvidenceOfDifference, logMean } from './evidence';
import { weighLandings } from './landings';
import { poolDraws } from './pooling';

/** For each test, so that honest logs fail one of the six less than once in 160 runs, and in practice far less. */
const FAILING_EVIDENCE = Math.log(1000);
/** There is enough data when a chance that is this far out would be expected to show. */
const TELLING_ERROR = 0.1;
/** Enough to show a fixed landing place many times over. */
const LANDINGS_NEEDED = 30;
/** At PL0, and again above it: enough to show a gap of some twenty points. */
const FIGHTS_NEEDED_BY_POWER = 400;

const WIN_PERCENTS = [80, 65, 50];

export interface OddsTest {
  readonly name: OddsRule;
  /** Won and lost; up, down, left and right; landings in a region and out of it; won and lost at each power. */
  readonly counts: readonly number[];
  readonly expected: readonly number[];
  /** The draws that count toward a verdict, and about how many it takes. */
  readonly draws: number;
  readonly needed: number;
  readonly verdict: 'fits' | 'differs' | 'too little data' | 'not shown';
  /** What was seen, in words. */
  readonly seen: string;
}

export interface Statistics {
  readonly ok: boolean;
  /** The number of different games pooled. */
  readonly games: number;
  /** Games that repeat an earlier one, and games that share some draws with one. Shared draws count once. */
  readonly repeats: number;
  readonly overlaps: number;
  readonly tests: readonly OddsTest[];
}

const percent = (part: number, whole: number, decimals = 1): string => `${((100 * part) / whole).toFixed(decimals)}%`;

function drawsNeeded(expected: readonly number[]): number {
  const wrong = expected.map(
    (chance, index) => chance + (index === 0 ? -1 : 1 / (expected.length - 1)) * TELLING_ERROR,
  );
  const countsAt = (draws: number): number[] => wrong.map((chance) => chance * draws);
  let draws = 50;
  while (logEvidence(countsAt(draws), expected) < FAILING_EVIDENCE) draws += 50;
  return draws;
}

function judged(test: Omit<OddsTest, 'verdict'>, evidence: number): OddsTest {
  const verdict = evidence >= FAILING_EVIDENCE ? 'differs' : test.draws < test.needed ? 'too little data' : 'fits';
  return { ...test, verdict, seen: sum(test.counts) === 0 ? 'none' : test.seen };
}

const chanceTest = (name: OddsRule, counts: readonly number[], expected: readonly number[], seen: string): OddsTest =>
  judged(
    { name, counts, expected, draws: sum(counts), needed: drawsNeeded(expected), seen },
    logEvidence(counts, expected),
  );

function fightTest(foe: number, fights: readonly number[], isHidden: boolean): OddsTest {
  const expected = [WIN_PERCENTS[foe] / 100, (100 - WIN_PERCENTS[foe]) / 100];
  const seen = `won ${percent(fights[0], sum(fights))} of ${grouped(sum(fights))}`;
  const test = chanceTest(FOES[foe], fights, expected, seen);
  return isHidden ? { ...test, verdict: 'not shown' } : test;
}

function directionTest(steps: readonly number[]): OddsTest {
  const shares = steps.map((count, way) => `${DIRECTION_NAMES[way]} ${percent(count, sum(steps), 0)}`);
  return chanceTest('directions', steps, [0.25, 0.25, 0.25, 0.25], `${shares.join(', ')} of ${grouped(sum(steps))}`);
}

function landingTest(landings: readonly Landing[]): OddsTest {
  const { logEvidence: evidence, region, counts, chance } = weighLandings(landings);
  const seen =
    evidence < FAILING_EVIDENCE
      ? counted(landings.length, 'landing')
      : `${grouped(counts[0])} of ${grouped(sum(counts))} ${region}, where chance gives ${percent(chance, 1, 0)}`;
  const expected = [chance, 1 - chance];
  return judged({ name: 'landing', counts, expected, draws: landings.length, needed: LANDINGS_NEEDED, seen }, evidence);
}

/** `byFoe` holds, for each foe whose fights are all shown, its wins and losses at each power. */
function powerTest(byFoe: readonly (readonly number[])[][]): OddsTest {
  const byPower = [0, 1, 2].map((power) => [0, 1].map((side) => sum(byFoe.map((foe) => foe[power][side]))));
  const [weak, ...strong] = byPower.map(sum);
  const rates = byPower.flatMap((fights, power) =>
    sum(fights) === 0 ? [] : `${percent(fights[0], sum(fights), 0)} at PL${power}`,
  );
  const evidence = byFoe.map(logEvidenceOfDifference);
  const test = {
    name: 'power',
    counts: byPower.flat(),
    expected: [],
    draws: Math.min(weak, sum(strong)),
    needed: FIGHTS_NEEDED_BY_POWER,
    seen: `won ${rates.join(', ')}`,
  } as const;
  const result = judged(test, logMean([...evidence, sum(evidence)]));
  return byFoe.length === 0 ? { ...result, verdict: 'not shown' } : result;
}

/** Tests the odds over all the games of some logs together. */
export function pool(reports: readonly { readonly draws: readonly Draws[] }[]): Statistics {
  const games = reports.flatMap(({ draws }) => draws);
  const { counts, landings, repeats, overlaps } = poolDraws(games);
  // A program that leaves out lost fights would seem to win too often, even in logs where it left out none.
  const isHidden = FOES.map((_, foe) => games.some(({ hidden }) => hidden[foe]));
  const byFoe = FOES.map((_, foe) => [0, 1, 2].map((power) => fightsIn(counts, foe, [power])));
  const tests = [
    ...FOES.map((_, foe) => fightTest(foe, fightsIn(counts, foe), isHidden[foe])),
    directionTest(counts.slice(0, 4)),
    landingTest(landings),
    powerTest(byFoe.filter((_, foe) => !isHidden[foe])),
  ];
  const ok = tests.every(({ verdict }) => verdict !== 'differs');
  return { ok, games: games.length - repeats, repeats, overlaps, tests };
}

const TITLES: Readonly<Record<OddsRule, string>> = {
  goomba: 'he does not beat Goombas 80% of the time',
  koopa: 'he does not beat Koopas 65% of the time',
  boss: 'he does not beat the boss 50% of the time',
  directions: 'the four directions are not equally likely',
  landing: 'he does not land at random',
  power: 'his chance in a fight depends on his power',
};

/** A problem for each test that failed. */
export const oddsProblems = ({ tests }: Statistics): Problem[] =>
  tests
    .filter(({ verdict }) => verdict === 'differs')
    .map(({ name, seen }) => ({
      kind: 'rule',
      cause: `odds-${name}`,
      rule: name,
      title: TITLES[name],
      line: null,
      message: `${TITLES[name]}: ${seen}, which is too far out to be chance`,
      count: 1,
      lines: [],
    }));
