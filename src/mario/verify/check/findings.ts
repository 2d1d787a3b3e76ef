import { type GridPair, noneExercised, type Problem, type Rule } from '../rulebook';
import { detached, type Quote } from '../terms';
import { CAUSES, type CauseId, withoutEchoes } from './causes';

/** The lines that show a problem: first the one at which it is reported. */
export type Quotes = readonly (Quote | undefined)[];

/** `move` is the index of the move: -1 before the first, and their number for the ending. */
type Occurrence = { readonly move: number; readonly problem: Problem };

const MOST_LINES = 5;

export function problemOf(cause: CauseId, quotes: Quotes, detail = '', isSure = true): Problem {
  const { kind, rule } = CAUSES[cause];
  const title = (isSure || kind === 'unread' ? '' : 'perhaps ') + CAUSES[cause].title;
  const given = quotes
    .filter((quote) => quote !== undefined)
    .filter(({ line }, index, all) => line > 0 && all.findIndex((other) => other.line === line) === index)
    .map(({ line, text, field }) => ({ line, text: detached(text.trim()), field }));
  const first = given.at(0);
  return {
    kind: isSure ? kind : 'unread',
    cause,
    rule,
    title,
    line: first?.line ?? null,
    message: detail ? `${title}: ${detail}` : title,
    quote: first?.text,
    quotes: given.sort((a, b) => a.line - b.line),
    count: 1,
    lines: first ? [first.line] : [],
  };
}

/** All that the checks have found in one log: one problem for each cause, and what was seen to hold. */
export class Findings {
  /** The index of the move that is being checked. */
  move = -1;
  /** Causes that this game cannot show for certain. */
  unprovable: readonly string[] = [];
  /** How many grids the moves have shown. */
  grids = 0;
  readonly exercised = noneExercised();
  /** How often a coin and a mushroom were seen to be gone. */
  readonly gone = { coin: 0, mushroom: 0 };
  /** The first places where the log settles a point otherwise than Mazer. */
  readonly departures: Quotes[] = [];
  readonly unchecked = new Set<string>();
  private readonly entries = new Map<string, { kept: Occurrence[]; lines: number[]; count: number; move: number }>();
  /** `null` where the log has answered both ways. */
  private readonly answers = new Map<string, string | null>();

  /** `mostKept` is how many occurrences of each cause are kept in full. */
  constructor(private readonly mostKept = 1) {}

  /** `detail` says what the lines show. Unless it `isSure` which rule they break, the problem is `unread`. */
  note(cause: CauseId, quotes: Quotes, detail = '', isSure = true, grids?: GridPair): void {
    const isInDoubt = CAUSES[cause].kind === 'rule' && quotes.some((quote) => quote?.isDoubtful);
    const isProven = isSure && !isInDoubt && !this.unprovable.includes(cause);
    const key = isProven ? cause : `${cause}?`;
    const entry = this.entries.get(key) ?? { kept: [], lines: [], count: 0, move: -1 };
    if (entry.move === this.move && this.move >= 0) return;
    this.entries.set(key, entry);
    entry.move = this.move;
    if (++entry.count > Math.max(this.mostKept, MOST_LINES)) return;
    const problem = { ...problemOf(cause, quotes, detail, isProven), grids };
    if (entry.count <= MOST_LINES) entry.lines.push(...problem.lines);
    if (entry.count <= this.mostKept) entry.kept.push({ move: this.move, problem });
  }

  count(cause: CauseId): number {
    return this.entries.get(cause)?.count ?? 0;
  }

  withdraw(cause: CauseId): void {
    this.entries.delete(cause);
  }

  /** Notes how the log settles a point that the exercise leaves open. `departure` shows it, unless Mazer does the same. */
  answer(topic: string, words: string, departure?: Quotes | false): void {
    if (departure && this.departures.length < 2) this.departures.push(departure);
    const known = this.answers.get(topic);
    if (known !== words) this.answers.set(topic, known === undefined ? words : null);
  }

  get readings(): Record<string, string> {
    return Object.fromEntries([...this.answers].filter((entry): entry is [string, string] => entry[1] !== null));
  }

  /** Certain problems in the order of the log, and then the others. */
  get problems(): Problem[] {
    const all = [...this.entries.values()].map(({ kept, count, lines }) => ({ ...kept[0].problem, count, lines }));
    const isUnread = ({ kind }: Problem) => Number(kind === 'unread');
    return withoutEchoes(all).sort((a, b) => isUnread(a) - isUnread(b) || (a.line ?? 0) - (b.line ?? 0));
  }

  /** The rules of all problems, those left out as echoes too. */
  get doubted(): Rule[] {
    return [...this.entries.values()].map(({ kept }) => kept[0].problem.rule);
  }

  get occurrences(): Occurrence[] {
    const reported = new Set(this.problems.map(({ title }) => title));
    return [...this.entries.values()].flatMap(({ kept }) => (reported.has(kept[0].problem.title) ? kept : []));
  }
}
