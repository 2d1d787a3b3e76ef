import type { Rule } from './rulebook';
import type { Quote } from './terms';

/** `rule`: the log certainly breaks one. `missing`: it lacks what the exercise requires. `unread`: we could not tell. */
export type ProblemKind = 'rule' | 'missing' | 'unread';

/** The same rows and columns of a grid, as they should be and as the log has them. */
export type GridPair = { readonly expected: readonly string[]; readonly found: readonly string[] };

/** One cause, however often it shows. */
export interface Problem {
  readonly kind: ProblemKind;
  /** The same in every log that has this cause. */
  readonly cause: string;
  readonly rule: Rule;
  /** The cause in a few words, without this log's numbers. */
  readonly title: string;
  /** Where it first shows. `null` when it concerns the file as a whole. */
  readonly line: number | null;
  /** The title, then what is wrong on that line. */
  readonly message: string;
  /** That line, as the log has it. */
  readonly quote?: string;
  /** All the lines that show it, in the order of the log. */
  readonly quotes?: readonly Quote[];
  readonly grids?: GridPair;
  /** How often it shows, and its first few lines. */
  readonly count: number;
  readonly lines: readonly number[];
}
