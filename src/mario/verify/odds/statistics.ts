import { DIRECTION_NAMES } from '../../../core/direction';
import { sum } from '../../../core/numbers';
import { counted, grouped } from '../../../core/text';
import type { Problem } from '../problem';
import type { OddsRule } from '../rulebook';
import { type Draws, FOES, fightsIn, type Landing } from './draws';
import { logEvidence, logEvidenceOfDifference, logMean } from './evidence';
import { weighLandings } from './landings';
import { DrawPool } from './pooling';

/** For each test, so that honest logs fail one of the six less than once in 160 runs, and in practice far less. */
const FAILING_EVIDENCE = Math.log(1000);
/** The draws at which a chance that is ten points out is expected to show: by foe, and for the directions. */
const FIGHTS_NEEDED = [350, 500, 500];
const STEPS_NEEDED = 500;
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

function judged(test: Omit<OddsTest, 'verdict'>, evidence: number): OddsTest {
  const verdict = evidence >= FAILING_EVIDENCE ? 'differs' : test.draws < test.needed ? 'too little data' : 'fits';
  return { ...test, verdict, seen: sum(test.counts) === 0 ? 'none' : test.seen };
}

function fightTest(foe: number, counts: readonly number[], isHidden: boolean): OddsTest {
  const [draws, expected] = [sum(counts), [WIN_PERCENTS[foe] / 100, (100 - WIN_PERCENTS[foe]) / 100]];
  const seen = `won ${percent(counts[0], draws)} of ${grouped(draws)}`;
  const test = { name: FOES[foe], counts, expected, draws, needed: FIGHTS_NEEDED[foe], seen };
  return { ...judged(test, logEvidence(counts, expected)), ...(isHidden && { verdict: 'not shown' }) };
}

function directionTest(counts: readonly number[]): OddsTest {
  const [draws, expected] = [sum(counts), [0.25, 0.25, 0.25, 0.25]];
  const shares = counts.map((count, way) => `${DIRECTION_NAMES[way]} ${percent(count, draws, 0)}`);
  const seen = `${shares.join(', ')} of ${grouped(draws)}`;
  const test = { name: 'directions' as const, counts, expected, draws, needed: STEPS_NEEDED, seen };
  return judged(test, logEvidence(counts, expected));
}

function landingTest(landings: readonly Landing[]): OddsTest {
  const { evidence, words, counts, share } = weighLandings(landings);
  const worst = `${grouped(counts[0])} of ${grouped(sum(counts))} ${words}, where chance gives ${percent(share, 1, 0)}`;
  const [draws, seen] = [landings.length, evidence < FAILING_EVIDENCE ? counted(landings.length, 'landing') : worst];
  const expected = [share, 1 - share];
  return judged({ name: 'landing', counts, expected, draws, needed: LANDINGS_NEEDED, seen }, evidence);
}

/** `byFoe` holds, for each foe whose fights are all shown, its wins and losses at each power. */
function powerTest(byFoe: readonly (readonly number[])[][]): OddsTest {
  const byPower = [0, 1, 2].map((power) => [0, 1].map((side) => sum(byFoe.map((foe) => foe[power][side]))));
  const [weak, ...strong] = byPower.map(sum);
  const rates = byPower.flatMap((fights, power) =>
    sum(fights) === 0 ? [] : `${percent(fights[0], sum(fights), 0)} at PL${power}`,
  );
  const evidence = byFoe.map(logEvidenceOfDifference);
  const [counts, draws, seen] = [byPower.flat(), Math.min(weak, sum(strong)), `won ${rates.join(', ')}`];
  const test = { name: 'power' as const, counts, expected: [], draws, needed: FIGHTS_NEEDED_BY_POWER, seen };
  const result = judged(test, logMean([...evidence, sum(evidence)]));
  return byFoe.length === 0 ? { ...result, verdict: 'not shown' } : result;
}

export function statisticsOf({ counts, landings, hidden, games, repeats, overlaps }: DrawPool): Statistics {
  const byFoe = FOES.map((_, foe) => [0, 1, 2].map((power) => fightsIn(counts, foe, [power])));
  const tests = [
    ...FOES.map((_, foe) => fightTest(foe, fightsIn(counts, foe), hidden[foe])),
    directionTest(counts.slice(0, 4)),
    landingTest(landings),
    powerTest(byFoe.filter((_, foe) => !hidden[foe])),
  ];
  const ok = tests.every(({ verdict }) => verdict !== 'differs');
  return { ok, games: games - repeats, repeats, overlaps, tests };
}

/** Tests the odds over all the games of some logs together. */
export function pool(reports: readonly { readonly draws: readonly Draws[] }[]): Statistics {
  const pooled = new DrawPool();
  for (const { draws } of reports) for (const game of draws) pooled.add(game);
  return statisticsOf(pooled);
}

const TITLES: Readonly<Record<OddsRule, string>> = {
  goomba: 'he does not beat Goombas 80% of the time',
  koopa: 'he does not beat Koopas 65% of the time',
  boss: 'he does not beat the boss 50% of the time',
  directions: 'the four directions do not come up equally often',
  landing: 'he does not land at random',
  power: 'his chance in a fight depends on his power',
};

/** A problem for each test that failed. */
export function oddsProblems({ tests }: Statistics): Problem[] {
  return tests.flatMap(({ name: rule, seen, verdict }) => {
    const [title, cause, message] = [
      TITLES[rule],
      `odds-${rule}`,
      `${TITLES[rule]}: ${seen}, too far out to be chance`,
    ];
    return verdict === 'differs' ? { kind: 'rule', cause, rule, title, line: null, message, count: 1, lines: [] } : [];
  });
}
