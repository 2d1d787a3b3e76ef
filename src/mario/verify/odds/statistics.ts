import { DIRECTION_NAMES } from '../../../core/direction';
import { sum } from '../../../core/numbers';
import { counted, grouped } from '../../../core/text';
import type { OddsRule, Problem } from '../rulebook';
import { DrawPool, type Draws, FOES, fightsIn, type Landing } from './draws';
import { logEvidence, logEvidenceOfDifference, logMean, weighLandings } from './evidence';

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
  /** The fight before tells more than his power does. */
  readonly hasStreaks?: boolean;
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

/** `byFoe` holds each foe's wins and losses in some groups, which `names` has the words for. */
function compareGroups(byFoe: readonly (readonly number[])[][], names: readonly string[]) {
  const groups = names.map((_, group) => [0, 1].map((side) => sum(byFoe.map((foe) => foe[group][side]))));
  const rates = groups.flatMap((fights, at) =>
    sum(fights) ? `${percent(fights[0], sum(fights), 0)} ${names[at]}` : [],
  );
  const evidence = byFoe.map(logEvidenceOfDifference);
  return { groups, seen: `won ${rates.join(', ')}`, evidence: logMean([...evidence, sum(evidence)]) };
}

/** A loss costs power, so streaks look like an effect of power, and the other way round. The better fit is named. */
function powerTest(counts: readonly number[], foes: readonly number[]): OddsTest {
  const byPower = foes.map((foe) => [0, 1, 2].map((power) => fightsIn(counts, foe, [power])));
  const byLast = foes.map((foe) => [0, 1].map((last) => fightsIn(counts, foe, undefined, [last])));
  const power = compareGroups(byPower, ['at PL0', 'at PL1', 'at PL2']);
  const streaks = compareGroups(byLast, ['after a win', 'after a loss']);
  const [weak, ...strong] = power.groups.map(sum);
  const [draws, needed] = [Math.min(weak, sum(strong)), FIGHTS_NEEDED_BY_POWER];
  const test = { name: 'power' as const, counts: power.groups.flat(), expected: [], draws, needed, seen: power.seen };
  const result = judged(test, logMean([power.evidence, streaks.evidence]));
  if (foes.length === 0) return { ...result, verdict: 'not shown' };
  const hasStreaks = result.verdict === 'differs' && streaks.evidence > power.evidence;
  return hasStreaks ? { ...result, seen: streaks.seen, hasStreaks } : result;
}

export function statisticsOf({ counts, landings, hidden, games, repeats, overlaps }: DrawPool): Statistics {
  const shown = [...FOES.keys()].filter((foe) => !hidden[foe]);
  const tests = [
    ...FOES.map((_, foe) => fightTest(foe, fightsIn(counts, foe), hidden[foe])),
    directionTest(counts.slice(0, 4)),
    landingTest(landings),
    powerTest(counts, shown),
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

const TITLES: Readonly<Record<OddsRule | 'streaks', string>> = {
  goomba: 'he does not beat Goombas 80% of the time',
  koopa: 'he does not beat Koopas 65% of the time',
  boss: 'he does not beat the boss 50% of the time',
  directions: 'the four directions do not come up equally often',
  landing: 'he does not land at random',
  power: 'his chance in a fight depends on his power',
  streaks: 'the result of a fight depends on the one before',
};
const STREAK_GUESS = '; perhaps the generator is seeded before each fight, which gives streaks';

/** A problem for each test that failed. Draws that come in streaks would fail the others too. */
export function oddsProblems({ tests }: Statistics): Problem[] {
  const streaks = tests.filter(({ hasStreaks }) => hasStreaks);
  return (streaks.length > 0 ? streaks : tests).flatMap(({ name: rule, seen, verdict, hasStreaks }) => {
    const id = hasStreaks ? 'streaks' : rule;
    const [title, cause] = [TITLES[id], `odds-${id}`];
    const message = `${title}: ${seen}, too far out to be chance${hasStreaks ? STREAK_GUESS : ''}`;
    return verdict === 'differs' ? { kind: 'rule', cause, rule, title, line: null, message, count: 1, lines: [] } : [];
  });
}
