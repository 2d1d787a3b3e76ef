import { counted, grouped } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { LogSource } from '../../mario/show/log-source';
import { ShowPlayback } from '../../mario/show/playback';
import type { Recording } from '../../mario/show/recording';
import type { Problem, ProblemKind } from '../../mario/verify/rulebook';
import type { App } from '../app';
import type { Canvas, Span } from '../kit/canvas';
import type { KeyTable } from '../kit/keys';
import { BOLD } from '../kit/style';
import { drawSection } from '../kit/widgets/chrome';
import { Viewer } from './viewer/viewer';

const KINDS: Readonly<Record<ProblemKind, { name: string; mark: string; tone: 'bad' | 'gold' | 'muted' }>> = {
  rule: { name: 'Broken rule', mark: '✗', tone: 'bad' },
  missing: { name: 'Missing', mark: '-', tone: 'gold' },
  unread: { name: 'Could not tell', mark: '?', tone: 'muted' },
};

/** The problems of one move in full, as far as there is room. */
export function drawProblems(canvas: Canvas, problems: readonly Problem[]): void {
  const { theme } = canvas;
  let y = 0;
  for (const [index, problem] of problems.entries()) {
    if (y >= canvas.height - 1) {
      canvas.part(0, canvas.height - 1).fill(theme.text);
      canvas.text(0, canvas.height - 1, `and ${grouped(problems.length - index)} more`, theme.muted);
      return;
    }
    const { name, mark, tone } = KINDS[problem.kind];
    canvas.text(0, y, `${mark} ${name}`, theme[tone] | BOLD);
    if (problem.line !== null) canvas.rightAligned(0, y, [`line ${grouped(problem.line)}`, theme.muted]);
    y = canvas.paragraph(y + 1, problem.message) + Number(canvas.height > 16);
  }
}

/** Each of a log's problems once, by its title. */
export function drawVerdict(canvas: Canvas, problems: readonly Problem[]): void {
  const { theme } = canvas;
  const list = drawSection(canvas, 'The verdict', problems.length > 0 ? counted(problems.length, 'problem') : '');
  if (problems.length === 0) list.paragraph(0, 'The verifier found nothing wrong with this log.', theme.good);
  let y = 0;
  for (const [index, { kind, title, line }] of problems.entries()) {
    if (y >= list.height - 1 && index < problems.length - 1) {
      list.text(2, list.height - 1, `and ${grouped(problems.length - index)} more`, theme.muted);
      return;
    }
    const { mark, tone } = KINDS[kind];
    const room = list.part(2, 0, list.width - 2, list.height - Number(index < problems.length - 1));
    list.text(0, y, mark, theme[tone] | BOLD);
    y = room.paragraph(y, line === null ? title : `${title} (line ${grouped(line)})`);
  }
}

/** Any program's log, played as it tells the game, with what the verifier found wrong. */
export class WatchLogScene extends Viewer {
  readonly about = {
    title: 'Watching a log',
    text: 'The game is shown as the log tells it, faults and all. "mazer mario verify" gives the whole report.',
  };
  protected readonly playback: ShowPlayback;
  /** The moves at which a cause first shows. */
  private readonly firstSightings: number[];
  /** The ending was reached by a jump to its problem, which then takes the verdict's place. */
  private isOnEndingProblem = false;

  constructor(
    app: App,
    private readonly recording: Recording,
  ) {
    super(app);
    this.playback = new ShowPlayback(new LogSource(recording));
    const firstByCause = new Map<string, number>();
    for (const [move, problems] of recording.problems) {
      for (const { cause } of problems) if (!firstByCause.has(cause)) firstByCause.set(cause, move);
    }
    this.firstSightings = [...firstByCause.values()];
    if (recording.isCut) this.notice = { text: 'The file holds more than one game. This is the first.', tone: 'gold' };
  }

  override intercept(): boolean {
    this.isOnEndingProblem = false;
    return super.intercept();
  }

  protected get title(): string {
    return `Mario · log ${fitted(this.recording.report.file, 36, 'end')}`;
  }

  protected get ownKeys(): KeyTable {
    return [
      {
        keys: ['x'],
        hint: 'next problem',
        help: 'the next problem that has not shown before',
        when: this.firstSightings.length > 0,
        run: () => this.goToNext(this.firstSightings),
      },
    ];
  }

  /** Stopped on a problem, it has the whole panel. */
  protected override get isCommentaryTall(): boolean {
    return this.playback.isPaused && this.problemsHere.length > 0;
  }

  protected drawCommentary(canvas: Canvas): void {
    const { theme, width, height } = canvas;
    const { number } = this.playback.shown;
    const problems = this.problemsHere;
    if (number === 0) {
      const section = drawSection(canvas, 'Before the first move');
      if (problems.length > 0) drawProblems(section, problems);
      else section.paragraph(0, `The log has ${counted(this.recording.moves.length, 'move')}.`, theme.muted);
      return;
    }
    const [line, text] = this.recording.moves.at(number - 1);
    const rows = problems.length > 0 ? Math.max(3, (height >> 1) - 1) : height - 1;
    const quote = drawSection(canvas.part(0, 0, width, rows + 1), 'The log says', `line ${grouped(line)}`);
    const y = quote.paragraph(0, text.replaceAll('\n', ' / ').replace(/\s+/g, ' '), theme.strong);
    drawProblems(canvas.part(0, y + 1 + Number(height > 10)), problems);
  }

  protected drawVerdict(canvas: Canvas): void {
    const ofTheEnding = this.problemsHere;
    if (ofTheEnding.length > 0 && this.isOnEndingProblem) drawProblems(canvas, ofTheEnding);
    else drawVerdict(canvas, this.recording.report.problems);
  }

  protected footnote(): Span[] {
    const { theme } = this.app;
    const { problems } = this.recording.report;
    if (problems.length === 0) return [['✓ No problems', theme.good]];
    const { shown, isAtEnding } = this.playback;
    const here = this.isCommentaryTall && !isAtEnding ? `Move ${grouped(shown.number)} · ` : '';
    return [
      [here, theme.strong],
      [`${counted(problems.length, 'problem')} in all`, theme.bad],
    ];
  }

  /** The ending counts as the move after the last. */
  private get place(): number {
    return this.playback.shown.number + Number(this.playback.isAtEnding);
  }

  private get problemsHere(): readonly Problem[] {
    return this.recording.problems.get(this.place) ?? [];
  }

  /** After the last one it comes round to the first. While the show runs, the move on the screen has not been read. */
  private goToNext(moves: readonly number[]): void {
    const from = this.place + Number(this.playback.isPaused);
    const move = moves.find((one) => one >= from) ?? moves[0];
    this.playback.goTo(move);
    this.isOnEndingProblem = move > this.recording.moves.length;
  }
}
