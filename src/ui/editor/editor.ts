import { COLUMN_STEP, DIRECTION_NAMES, ROW_STEP } from '../../core/direction';
import { clamp } from '../../core/numbers';
import { counted } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { boardProblems, unreachableFood } from '../../mazer/map/check';
import { Drawing } from '../../mazer/map/edit/drawing';
import { Stylus, TOOLS } from '../../mazer/map/edit/stylus';
import type { MapProblem, MapReading } from '../../mazer/map/map-text';
import { courseOf, rulesOf } from '../../mazer/rules/course';
import { BLANK, FOOD, MAP_HEIGHT, MAP_WIDTH, START, startOf } from '../../mazer/rules/map';
import { whyItEnded } from '../../mazer/run/ending-text';
import type { Draft } from '../../store/drafts';
import type { NamedMap } from '../../store/library';
import type { App } from '../app';
import type { Canvas, Span } from '../kit/canvas';
import { ChoiceScene } from '../kit/dialogs/choice';
import type { Key, Mouse } from '../kit/input';
import { hintsOf, type KeyTable } from '../kit/keys';
import type { Scene } from '../kit/scene';
import { type Notice, problemNotice } from '../kit/widgets/chrome';
import { BRUSHES, drawEditor, toolKey } from './editor-view';
import { MapDocument } from './map-document';
import { startingPoints } from './starting-points';
import { Viewport } from './viewport';

const DRAFT_MILLISECONDS = 1000;
const LEAPS = ['pageup', 'pagedown', 'home', 'end'];
const WELCOME = 'Arrows move and Space paints, or use the mouse. N starts again. ? helps.';

/** The map editor: it turns keys and the mouse into work for the stylus and the document. */
export class EditorScene implements Scene {
  readonly about = { title: 'Editor', text: 'A map needs one start, and food that can be reached from it.' };
  readonly file: MapDocument;
  /** What was wrong with the form of the file when it was opened. */
  readonly mistakes: readonly MapProblem[];
  private readonly drawing: Drawing;
  private readonly stylus: Stylus;
  private readonly view: Viewport;
  private notice: Notice | undefined = { text: WELCOME, tone: 'muted' };
  /** The last question asked about unsaved changes, so that asking again does not pile up another. */
  private question: Scene | undefined;

  constructor(
    private readonly app: App,
    { name, board, path }: NamedMap,
    reading?: MapReading,
  ) {
    this.drawing = new Drawing(board);
    this.stylus = new Stylus(this.drawing, Math.max(0, startOf(board) - 1));
    this.mistakes = reading?.problems ?? [];
    this.file = new MapDocument(app, this.drawing, (notice) => this.tell(notice), name, path, reading?.board);
    this.view = new Viewport(app.host.display.size);
    this.view.reveal(board.rowOf(this.stylus.position), 1);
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

  get keys(): KeyTable {
    const { app, stylus, file } = this;
    return [
      ...DIRECTION_NAMES.map((name, direction) => ({
        keys: [name],
        run: (key: Key) => this.moveCursor(direction, key.shift ? 5 : 1),
      })),
      ...LEAPS.map((name, direction) => ({ keys: [name], run: () => this.moveCursor(direction, MAP_WIDTH) })),
      { keys: ['space', 'enter'], help: 'paint, or set a corner of a shape', run: () => this.useStylus(false) },
      { keys: ['d'], help: 'draw as you move, or stop', run: () => this.useStylus(true) },
      { keys: ['delete', 'backspace'], help: 'erase', run: () => stylus.dab(BLANK) },
      ...BRUSHES.flatMap(({ cell, key, name }, index) => [
        {
          keys: [key],
          help: `paint ${name}`,
          run: () => {
            stylus.chooseBrush(cell);
            stylus.dab(cell);
          },
        },
        { keys: [`${index + 1}`], help: `take the ${name} brush`, run: () => stylus.chooseBrush(cell) },
      ]),
      ...TOOLS.map((tool) => ({ keys: [toolKey(tool)], help: tool, run: () => stylus.chooseTool(tool) })),
      { keys: ['u'], hint: 'undo', run: () => this.travel('undo') },
      { keys: ['y', 'ctrl-y', 'ctrl-r'], help: 'redo', run: () => this.travel('redo') },
      { keys: ['t'], hint: 'test', run: () => this.testPlay() },
      { keys: ['s', 'ctrl-s'], hint: 'save', run: () => file.save() },
      { keys: ['a'], help: 'save as', run: () => file.saveAs() },
      { keys: ['n'], help: 'start again', run: () => this.startAgain() },
      { keys: ['?'], hint: 'help', run: () => app.showHelp() },
      { keys: ['escape'], when: stylus.isDown, run: () => stylus.cancel() },
      { keys: ['escape'], help: 'go back', run: () => this.confirmLeaving(() => app.top === this && app.pop()) },
    ];
  }

  intercept(): boolean {
    this.notice = undefined;
    return false;
  }

  refresh(): void {
    this.view.fit(this.app.host.display.size);
  }

  mouse(event: Mouse): void {
    const { stylus, view } = this;
    const { position, isOnMap } = view.positionAt(event);
    if (event.action === 'wheel-up' || event.action === 'wheel-down') {
      view.scrollBy(event.action === 'wheel-up' ? -1 : 1);
    } else if (event.action === 'press') {
      this.notice = undefined;
      stylus.cancel();
      if (isOnMap) stylus.moveTo(position);
      if (isOnMap) stylus.putDown(event.isRightButton);
    } else if (stylus.isDown) {
      stylus.moveTo(position);
      view.reveal(this.drawing.board.rowOf(position), 0);
      if (event.action === 'release') stylus.lift();
    }
  }

  draw(canvas: Canvas): void {
    const { notice } = this;
    if (notice) drawEditor(canvas, this.view, this.stylus, [[notice.text, canvas.theme[notice.tone]]], []);
    else drawEditor(canvas, this.view, this.stylus, this.status(canvas), hintsOf(this.keys));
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
    const row = clamp(board.rowOf(this.stylus.position) + ROW_STEP[direction] * cells, 0, MAP_HEIGHT - 1);
    const column = clamp(board.columnOf(this.stylus.position) + COLUMN_STEP[direction] * cells, 0, MAP_WIDTH - 1);
    this.stylus.moveTo(board.position(row, column));
    this.view.reveal(row, 2);
  }

  private startAgain(): void {
    const { app } = this;
    const answers = startingPoints(app, (map) => this.replaceBoard(map));
    app.push(new ChoiceScene(app, 'Start again', ['This replaces the drawing. Undo brings it back.'], answers));
  }

  private useStylus(staysDown: boolean): void {
    const { stylus } = this;
    if (stylus.isDown) stylus.lift();
    else if (stylus.tool === 'pencil' && !staysDown) stylus.dab(stylus.brush);
    else stylus.putDown();
  }

  private travel(way: 'undo' | 'redo'): void {
    this.stylus.cancel();
    if (!this.drawing[way]()) this.tell({ text: `Nothing to ${way}.`, tone: 'muted' });
  }

  private replaceBoard({ board }: NamedMap): void {
    this.stylus.cancel();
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
    this.stylus.cancel();
    this.pause();
    const course = courseOf({ name: this.file.name, board }, app.config);
    app.go.testPlay(course, ({ game }) => {
      app.pop();
      this.tell({ text: `${whyItEnded(game)} Score ${game.score}.`, tone: game.ending === 'cleared' ? 'good' : 'bad' });
    });
  }
}
