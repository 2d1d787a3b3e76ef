import { findPar, type Par } from '../par/par';
import type { Rules } from '../rules/rules';
import { checkMap, type MapCheck } from './check';

export interface MapVerdict extends MapCheck {
  /** Absent for a map with problems. */
  readonly par: Par | undefined;
  /** Well formed, and not proved impossible. Finding no route proves nothing, so it does not fail a map. */
  readonly ok: boolean;
  /** `null` when it is not known. */
  readonly clearable: boolean | null;
}

/** Whether a map file passes under some rules. */
export function judgeMap(text: string, rules: Rules, parOf = findPar): MapVerdict {
  const check = checkMap(text);
  const par = check.problems.length === 0 ? parOf(check.board, rules) : undefined;
  const ok = par !== undefined && par.verdict !== 'impossible';
  return { ...check, par, ok, clearable: !par || par.verdict === 'unknown' ? null : ok };
}
