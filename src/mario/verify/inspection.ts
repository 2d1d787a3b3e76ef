import { counted } from '../../core/text';
import type { World } from '../world/world';
import { resultsIn } from './check/ending';
import { Games } from './check/games';
import { Notes } from './check/notes';
import { checkOpening, reviewOpening } from './check/opening';
import { describeReading, isOwnLayout, isOwnWording } from './check/reading';
import type { Judged, Referee } from './check/referee';
import { replay, type Sample, type Understanding } from './check/search';
import type { Draws } from './odds/draws';
import { EntryReader, type LogEntry } from './read/entries';
import type { Report } from './report/report';

export interface VerifyOptions {
  /** The world that was played. Without it, the sizes, shares and starting lives go unchecked. */
  readonly world?: World;
  /** Whether a log must have its opening levels and its grids. */
  readonly strict?: boolean;
}

/** For those who want more than the report. */
export interface Watcher {
  readonly mostSightings: number;
  onMove(judged: Judged, referee: Referee): void;
}

/** More games than this in one file add nothing to the odds but memory. */
const MOST_GAMES_POOLED = 1000;

/** Judges a whole log under the reading that was chosen for it, and sums up. */
export class Inspection {
  readonly notes: Notes;
  readonly reader: EntryReader;
  /** The referee of the first game, and whether its last line says that he won. */
  first: Referee | undefined;
  saysWon: boolean | undefined;
  private readonly games: Games;
  private readonly draws: Draws[] = [];
  private readonly unchecked = new Set<string>();
  private gameCount = 0;
  private secondGameLine = 0;
  private gridSide: 'before' | 'after' | undefined;
  /** Lines that said nothing, which in a log without grids may be grids in letters of its own. */
  private readonly wordless = { count: 0, firstLine: 0 };

  constructor(
    private readonly understanding: Understanding,
    sample: Sample,
    private readonly options: VerifyOptions,
    private readonly watcher?: Watcher,
  ) {
    this.notes = new Notes(watcher?.mostSightings);
    this.games = new Games(understanding.reading, options.world, this.notes, this);
    this.reader = new EntryReader(understanding.form, (entry) => this.add(entry));
    replay(sample, this.reader);
  }

  onStart(referee: Referee, entry: LogEntry): void {
    const { setting } = referee;
    const firstGrid = setting.opening[0] ?? setting.lead[0] ?? entry.gridsAfter[0];
    if (++this.gameCount === 2) this.secondGameLine = Math.min(firstGrid?.line ?? Infinity, entry.head.line);
    checkOpening(setting, firstGrid, this.notes);
    if (this.options.strict && setting.opening.length === 0) this.notes.ledger.note('no-opening', { line: 1 });
    if (this.first) return;
    this.first = referee;
    const { watcher } = this;
    if (watcher) referee.onMove = (judged) => watcher.onMove(judged, referee);
  }

  onEnd(referee: Referee, last: LogEntry): void {
    const { setting, levels, grids, torus, draws } = referee;
    const saysWon = resultsIn(last).at(-1)?.won;
    if (referee === this.first) this.saysWon = saysWon;
    if (levels.isSure) reviewOpening(setting, levels.index + 1, saysWon === true, this.notes.ledger);
    if (this.draws.length < MOST_GAMES_POOLED) this.draws.push(draws);
    const { gridLead } = this.understanding.reading;
    const isBefore = gridLead === 2 || (gridLead === 1 && setting.lead.length > 0 && last.gridsAfter.length === 0);
    if (grids.hasGrids || (isBefore && referee.moves === 1)) this.gridSide ??= isBefore ? 'before' : 'after';

    const firstSight = grids.hasGrids
      ? "the cell of each level's first move"
      : 'what each cell held when Mario first reached it';
    if (setting.opening.length === 0)
      this.unchecked.add(`the opening levels, which the log does not print, and so ${firstSight}`);
    if (setting.levels === undefined) this.unchecked.add('which level is the last');
    if (torus.size === undefined) this.unchecked.add("the grid's size: Mario never crosses an edge");
  }

  /** Call once the log has been read to its end. */
  report(file: string): Report {
    this.reader.end();
    this.games.end();
    const { ledger, points, exercised } = this.notes;
    const { form, reading, contested } = this.understanding;
    for (const cause of contested) ledger.contest(cause);
    if (!this.gridSide) this.noteNoGrids();
    points.checkAgreement();
    if (isOwnWording(form) && isOwnLayout(reading) && ledger.problems().length === 0) points.checkOwnRulings();
    exercised.readable++;
    const problems = ledger.problems();
    const games = `the file holds ${this.gameCount} games, each checked by itself; the second begins on line ${this.secondGameLine}`;
    return {
      file,
      ok: problems.length === 0,
      readable: true,
      games: this.gameCount,
      moves: ledger.move,
      problems,
      readings: { ...(this.gameCount > 1 && { games }), ...describeReading(reading, this.gridSide), ...points.found() },
      unchecked: this.findUnchecked(),
      exercised,
      draws: this.draws,
    };
  }

  private add(entry: LogEntry): void {
    const { wordless } = this;
    if (entry.gridsAfter.length === 0 && entry.sentences.length > 2) {
      const alike = entry.sentences.filter(({ meaning }) => meaning.mayBeRow);
      if (alike.length > 1 && wordless.count++ === 0) wordless.firstLine = alike[0].line;
    }
    this.games.add(entry);
  }

  private noteNoGrids(): void {
    const { ledger } = this.notes;
    const { count, firstLine } = this.wordless;
    ledger.withdraw('no-grid');
    if (count >= ledger.move / 2) {
      ledger.withdraw('no-opening');
      ledger.note(
        'unread-grids',
        { line: firstLine },
        () => 'if these lines are grids, draw them with x, c, m, g, k, b, w and H',
      );
    } else if (this.options.strict) ledger.note('no-grids', null);
    else this.unchecked.add('the grid after each move: the log has none');
  }

  private findUnchecked(): string[] {
    const { extraGrids, inferredFights } = this.notes;
    return [
      ...this.unchecked,
      extraGrids > 0 && `${counted(extraGrids, 'grid')} beyond the one for each move`,
      inferredFights > 0 && `the words for who won ${counted(inferredFights, 'fight')}: the numbers and grids told`,
      !this.options.world && 'the starting lives, and the number, size and shares of the levels: no --world was given',
    ].filter((note) => note !== false);
  }
}
