import type { Replay } from './replay';
import { type Trace, traceOf } from './trace';

/**
 * How many ticks later than another run this one had eaten so much food. Food is counted, not matched, so that runs
 * which eat in different orders can be compared, and the last gap is the gap at the finish.
 */
export function gapAt(eaten: number, trace: Trace, other: Replay | undefined): number | undefined {
  const [ours, theirs] = [trace.meals[eaten - 1], other && traceOf(other).meals[eaten - 1]];
  return ours && theirs ? ours.ticks - theirs.ticks : undefined;
}
