import { attempt, InputError } from '../../core/input-error';
import { problemOf } from './check/ledger';
import { understand } from './check/search';
import { Inspection, type VerifyOptions, type Watcher } from './inspection';
import { learnForm } from './read/form';
import { LineReader } from './read/line-reader';
import type { Sentence } from './read/sentence';
import { bit, Field, type Grid, OF_PLAY } from './record';
import type { Report } from './report/report';
import { noneExercised } from './rulebook';

/**
 * The verifier works in three steps. `words/` and `read/` say what each line may mean, and which lines make a move.
 * `check/search` tries ways of reading the log's start. Then `check/referee` judges the whole log in the best of them.
 */

/** Lines with one of these are what a sample is measured in. A log's preamble has few, however long it is. */
const TELLING = OF_PLAY | bit(Field.Lives);
const SAMPLE_LINES = 900;
const SAMPLE_ROWS = 200_000;

/** The lines below the opening levels. What stands among those is no part of a move. */
function linesOfPlay(items: readonly (Sentence | Grid)[]): Sentence[] {
  const firstOfPlay = items.findIndex((item) => ('rows' in item ? item.heroes > 0 : item.meaning.fields & OF_PLAY));
  const lastLevel = items.slice(0, Math.max(firstOfPlay, 0)).findLastIndex((item) => 'rows' in item);
  return items.slice(lastLevel + 1).filter((item) => 'meaning' in item);
}

/** Holds the start of a log until there is enough to understand it by, and from then on passes each line straight on. */
class Intake {
  readonly lines: LineReader;
  private inspection: Inspection | undefined;
  private items: (Sentence | Grid)[] = [];
  private telling = 0;
  private rows = 0;

  constructor(
    file: string,
    private readonly options: VerifyOptions,
    private readonly watcher: Watcher | undefined,
  ) {
    this.lines = new LineReader(file, this);
  }

  addGrid(grid: Grid): void {
    if (this.inspection) this.inspection.reader.addGrid(grid);
    else this.items.push(grid);
    if (this.telling > 2) this.rows += grid.rows.length;
  }

  addSentence(sentence: Sentence): boolean {
    if (this.inspection) return this.inspection.reader.addSentence(sentence);
    this.items.push(sentence);
    if ((sentence.meaning.fields & TELLING) === 0) return false;
    if (++this.telling >= SAMPLE_LINES || this.rows >= SAMPLE_ROWS) this.begin(false);
    return true;
  }

  end(): Inspection {
    this.lines.end();
    return this.inspection ?? this.begin(true);
  }

  private begin(isWhole: boolean): Inspection {
    const sample = { items: this.items, isWhole };
    const form = learnForm(linesOfPlay(this.items));
    const understanding = form && understand(form, sample, this.options.world);
    if (!understanding) throw this.lines.refusal();
    this.items = [];
    this.inspection = new Inspection(understanding, sample, this.options, this.watcher);
    return this.inspection;
  }
}

/** Reads a log to its end. It throws an `InputError` if the text cannot be a log. */
export function inspect(pieces: Iterable<string>, file: string, options: VerifyOptions, watcher?: Watcher): Inspection {
  const intake = new Intake(file, options, watcher);
  for (const piece of pieces) intake.lines.write(piece);
  return intake.end();
}

/** Checks one log, given as pieces of text with `\n` line ends. A log that cannot be read fails, saying why. */
export function verifyLog(pieces: Iterable<string>, file: string, options: VerifyOptions = {}): Report {
  const report = attempt(() => inspect(pieces, file, options).report(file));
  return report instanceof InputError ? refusedReport(file, report) : report;
}

export function refusedReport(file: string, { place, reason }: InputError): Report {
  const problem = problemOf({ cause: 'unreadable', line: place.line ?? null, quote: undefined, detail: '' });
  return {
    file,
    ok: false,
    readable: false,
    games: 0,
    moves: 0,
    problems: [{ ...problem, message: reason }],
    readings: {},
    unchecked: [],
    exercised: noneExercised(),
    draws: [],
  };
}
