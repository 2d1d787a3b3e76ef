import { counted } from '../../core/text';
import type { Difficulty } from '../rules/rules';
import type { Par } from './par';

/** A par in a few words. */
export function describePar(par: Par, difficulty: Difficulty): string {
  if (par.verdict === 'impossible') return `cannot be cleared at ${difficulty} before the score runs out`;
  if (par.verdict === 'unknown') return `may not be clearable at ${difficulty}: no route found in time`;
  return `par ${counted(par.ticks, 'tick')}, ${par.score} points${par.exact ? '' : ' (best found)'}`;
}
