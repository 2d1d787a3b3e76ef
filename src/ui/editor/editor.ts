import { COLUMN_STEP, DIRECTION_NAMES, ROW_STEP } from '../../core/direction';
import { clamp } from '../../core/numbers';
import { counted } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { boardProblems, unreachableFood } from '../../mazer/map/check';
import { Drawing } from '../../mazer/map/edit/drawing';
import { Pen, TOOLS } from '../../mazer/map/edit/pen';
import type { MapProblem, MapReading } from '../../mazer/map/map-text';
import { courseOf, rulesOf } from '../../mazer/rules/course';
import { BLANK, FOOD, MAP_HEIGHT, MAP_WIDTH, START, startOf } from '../../mazer/rules/map';
import type { Draft } from '../../store/drafts';
import type { NamedMap } from '../../store/library';
import type { App } from '../app';
import type { Canvas, Span } from '../kit/canvas';
import { ChoiceScene } from '../kit/dialogs/choice';
import type { Key, Mouse } from '../kit/input';
import type { Scene } from '../kit/scene';
import { type Notice, problemNotice } from '../kit/widgets/chrome';
import { whyItEnded } from '../mazer/play/run-summary';
import { StrayKeys } from '../mazer/play/stray-keys';
import { BRUSHES, EditorView, toolKey } from './editor-view';
import { MapDocument } from './map-document';
import { startingPoints } from './starting-points';

const DRAFT_MILLISECONDS = 1000;
const LEAPS: Readonly<Record<string, string>> = { home: 'left', end: 'right', pageup: 'up', pagedown: 'down' };
const WELCOME = 'Arrows move and Space paints, or use the mouse. N starts again. ? helps.';

/** The map editor: it turns keys and the mouse into work for the pen and the document. */
export class EditorScene implements Scene {
  readonly helpTopic = 'editor';
  readonly file: MapDocument;
  /** What was wrong with the form of the file when it was opened. */
  readonly mistakes: readonly MapProblem[];
  private readonly drawing: Drawing;
  private readonly pen: Pen;
  private readonly view = new EditorView();
  private notice: Notice | undefined = { text: WELCOME, tone: 'muted' };
  private strayKeys: StrayKeys | undefined;
  /** The last question asked about unsaved changes, so that asking again does not pile up another. */
  private question: Scene | undefined;

  constructor(
    private readonly app: App,
    { name, board, path }: NamedMap,
    reading?: MapReading,
  ) {
    this.drawing = new Drawing(board);
    this.pen = new Pen(this.drawing, Math.max(0, startOf(board) - 1));
    this.mistakes = reading?.problems ?? [];
    this.file = new MapDocument(app, this.drawing, (notice) => this.tell(notice), name, path, reading?.board);
    this.view.reveal(board.rowOf(this.pen.position), 1);
  }

  get tickPeriod(): number | undefined {
    return this.file.isDraftStale ? DRAFT_MILLISECONDS : undefined;
  }

  tick(): void {
    const problem = this.file.keepDraft();
    if (problem) this.tell(problemNotice(`No safety copy: ${problem}`));
  }

  /** Whatever comes next, the draft is up to date. */
  pause(): void {
    this.tick();
  }

  close(): void {
    const problem = this.file.keepDraft();
    if (problem) this.app.partingWords.push(`Your unsaved map could not be kept. ${problem}`);
  }

  recover(draft: Draft): void {
    this.replaceBoard(draft);
    this.file.adoptDraft(draft.file);
    this.tell({ text: 'Recovered. It is not saved yet: S saves it.', tone: 'good' });
  }

  confirmLeaving(proceed: () => void): void {
    const { app, file } = this;
    const drop = () => {
      file.settle();
      proceed();
    };
    const answers = [
      { key: 's', label: 'Save them', run: () => file.save(proceed) },
      { key: 'd', label: 'Drop them', run: drop },
      { key: 'c', label: 'Carry on editing', run: () => {} },
    ];
    if (app.top === this.question) app.pop();
    this.question = new ChoiceScene(app, 'Unsaved changes', [`${file.name} has changes that are not saved.`], answers);
    if (file.isChanged) app.push(this.question);
    else proceed();
  }

  back(): void {
    if (this.pen.isDown) this.pen.cancel();
    else this.confirmLeaving(() => this.app.top === this && this.app.pop());
  }

  key(key: Key): void {
    if (this.strayKeys?.swallows(key)) return;
    this.notice = undefined;
    const direction = (DIRECTION_NAMES as readonly string[]).indexOf(LEAPS[key.name] ?? key.name);
    if (direction < 0) this.command(key.name);
    else this.moveCursor(direction, key.name in LEAPS ? MAP_WIDTH : key.shift ? 5 : 1);
  }

  mouse(event: Mouse): void {
    const { pen, view } = this;
    const { position, isOnMap } = view.positionAt(event);
    if (event.action === 'wheel-up' || event.action === 'wheel-down') {
      view.scrollBy(event.action === 'wheel-up' ? -1 : 1);
    } else if (event.action === 'press') {
      this.notice = undefined;
      pen.cancel();
      if (isOnMap) pen.moveTo(position);
      if (isOnMap) pen.putDown(event.isRightButton);
      else this.command(view.buttonAt(event) ?? '');
    } else if (pen.isDown) {
      pen.moveTo(position);
      view.reveal(this.drawing.board.rowOf(position), 0);
      if (event.action === 'release') pen.lift();
    }
  }

  draw(canvas: Canvas): void {
    const { notice } = this;
    this.view.draw(
      canvas,
      this.pen,
      notice ? [[notice.text, canvas.theme[notice.tone]]] : this.status(canvas),
      Boolean(notice),
    );
  }

  private tell(notice: Notice): void {
    this.notice = notice;
  }

  private status({ theme }: Canvas): Span[] {
    const { board } = this.drawing;
    const { config, host } = this.app;
    const food = board.positionsOf(FOOD).length;
    const [starts, stranded] = [board.positionsOf(START).length, unreachableFood(board).length];
    const name: Span = [`${fitted(this.file.name, 10)}${this.file.isChanged ? '*' : ''} `, theme.strong];
    if (starts !== 1)
      return [name, [starts === 0 ? 'needs a start (o)' : `${starts} starts: press o on one`, theme.bad]];
    if (food === 0) return [name, ['needs food (+)', theme.bad]];
    if (stranded > 0) return [name, [`${stranded} of ${food} food out of reach (!)`, theme.bad]];
    const par = host.pars.parOf(board, rulesOf(config));
    const count: Span = [`${food} food, `, theme.muted];
    if (!par) return [name, count, ['par …', theme.muted]];
    if (par.verdict !== 'clearable')
      return [name, count, [par.verdict === 'impossible' ? 'too far to clear' : 'no route found', theme.bad]];
    return [
      name,
      count,
      [
        `${par.exact ? 'par' : 'best found'} ${par.score}${par.exact ? ` in ${counted(par.ticks, 'tick')}` : ''}`,
        theme.accent,
      ],
    ];
  }

  private moveCursor(direction: number, cells: number): void {
    const { board } = this.drawing;
    const row = clamp(board.rowOf(this.pen.position) + ROW_STEP[direction] * cells, 0, MAP_HEIGHT - 1);
    const column = clamp(board.columnOf(this.pen.position) + COLUMN_STEP[direction] * cells, 0, MAP_WIDTH - 1);
    this.pen.moveTo(board.position(row, column));
    this.view.reveal(row, 2);
  }

  private command(name: string): void {
    const { app, pen, file } = this;
    const brush = BRUSHES.find(({ key }, index) => name === key || name === `${index + 1}`);
    const tool = TOOLS.find((known) => toolKey(known) === name);
    if (brush) pen.chooseBrush(brush.cell);
    if (brush?.key === name) pen.dab(brush.cell);
    else if (tool) pen.chooseTool(tool);
    else if (name === 'space' || name === 'enter' || name === 'd') this.usePen(name === 'd');
    else if (name === 'delete' || name === 'backspace') pen.dab(BLANK);
    else if (name === 'u') this.travel('undo');
    else if (name === 'y' || name === 'ctrl-y' || name === 'ctrl-r') this.travel('redo');
    else if (name === 't') this.testPlay();
    else if (name === 's' || name === 'ctrl-s') file.save();
    else if (name === 'a') file.saveAs();
    else if (name === 'n') {
      const answers = startingPoints(app, (map) => this.replaceBoard(map));
      app.push(new ChoiceScene(app, 'Start again', ['This replaces the drawing. Undo brings it back.'], answers));
    }
  }

  private usePen(staysDown: boolean): void {
    const { pen } = this;
    if (pen.isDown) pen.lift();
    else if (pen.tool === 'pencil' && !staysDown) pen.dab(pen.brush);
    else pen.putDown();
  }

  private travel(way: 'undo' | 'redo'): void {
    this.pen.cancel();
    if (!this.drawing[way]()) this.tell({ text: `Nothing to ${way}.`, tone: 'muted' });
  }

  private replaceBoard({ board }: NamedMap): void {
    this.pen.cancel();
    this.drawing.beginStroke();
    this.drawing.change(board);
  }

  private testPlay(): void {
    const { app } = this;
    const { board } = this.drawing;
    const [problem] = boardProblems(board);
    if (problem) {
      this.tell(problemNotice(`Not yet: ${problem.message}`));
      return;
    }
    this.pen.cancel();
    this.pause();
    const course = courseOf({ name: this.file.name, board }, app.config);
    app.go.testPlay(course, ({ game, keysUsed }) => {
      app.pop();
      this.strayKeys = new StrayKeys(app, keysUsed);
      this.tell({ text: `${whyItEnded(game)} Score ${game.score}.`, tone: game.ending === 'cleared' ? 'good' : 'bad' });
    });
  }
}
