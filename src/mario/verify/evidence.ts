import { sum } from '../../core/numbers';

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
