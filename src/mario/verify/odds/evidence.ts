import { sum } from '../../../core/numbers';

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
