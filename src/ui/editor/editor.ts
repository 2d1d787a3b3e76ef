import type { Board } from '../../core/board';
import { wrapped } from '../../core/numbers';
import { boardProblems } from '../../mazer/map/check';
import { Cursor } from '../../mazer/map/edit/cursor';
import { Drawing, isWarp, nextWarp, resized } from '../../mazer/map/edit/drawing';
import { type MapReading, readMapText, readSize } from '../../mazer/map/map-text';
import { whyItEnded } from '../../mazer/race/debrief';
import type { FinishedRun } from '../../mazer/results/result';
import { courseOf, rulesOf } from '../../mazer/rules/course';
import {
  isStandardSize,
  LARGEST_SIZE,
  type MapSize,
  STANDARD_SIZE,
  sizeOf,
  sizeText,
  startOf,
} from '../../mazer/rules/map';
import type { Draft } from '../../store/drafts';
import type { Files } from '../../store/files';
import { GUEST_MAP_LIMITS } from '../../store/guest-maps';
import type { NamedMap } from '../../store/library';
import type { App } from '../app';
import type { Canvas } from '../kit/canvas';
import { ChoiceScene } from '../kit/dialogs/choice';
import { type Key, keyLabel, type Mouse } from '../kit/input';
import type { KeyTable } from '../kit/keys';
import type { Scene } from '../kit/scene';
import { type Notice, problemNotice } from '../kit/widgets/chrome';
import { cursorKeys } from './cursor-keys';
import { drawEditor } from './editor-view';
import { GuestDocument } from './guest-document';
import { analyseMap, type MapAnalysis, pendingAnalysis } from './map-analysis';
import { MapDocument } from './map-document';
import { drawMap } from './map-view';
import { type Mistake, MistakesScene, mistakesOf } from './mistakes';
import { SHARE_KEY, shareMap } from './share-map';
import { Viewport } from './viewport';

const DRAFT_MILLISECONDS = 1000;
const CHECK_MILLISECONDS = 250;
const WHEEL_ROWS = 3;
const WELCOME = "Arrows move and Space paints, or use the mouse. G shows par's route. ? helps.";
export const ONE_SIZE = `A guest's map is ${sizeOf(STANDARD_SIZE)}.`;
const NO_MORE_WARPS = 'All nine pairs of warps are in use. Erase one to put another.';

/** The map editor: it turns keys and the mouse into work for the cursor and the document. */
export class EditorScene implements Scene {
  readonly about = {
    title: 'Editor',
    text:
      'A map needs one start, and food that can be reached from it. The left button paints and the right erases. ' +
      "Pasting a map's text replaces the drawing.",
  };
  readonly file: MapDocument | GuestDocument;
  private readonly drawing: Drawing;
  private readonly cursor: Cursor;
  private readonly viewport: Viewport;
  private analysis: MapAnalysis;
  private showsRoute = false;
  /** Which of the mistakes was gone to last. */
  private mistakeIndex = -1;
  /** The last test that cleared the map, as it was then. */
  private clearingRun: FinishedRun | undefined;
  private notice: Notice | undefined = { text: WELCOME, tone: 'muted' };
  /** The last question asked about unsaved changes, so that asking again does not pile up another. */
  private question: Scene | undefined;

  /** Without `files` it is a guest's, whose map has a `slot` and the standard size. */
  constructor(
    private readonly app: App,
    private readonly files: Files | undefined,
    { name, board, path, slot = 1 }: NamedMap & { readonly slot?: number },
    reading?: MapReading,
  ) {
    this.drawing = new Drawing(board, files ? undefined : GUEST_MAP_LIMITS.undoSteps);
    this.cursor = new Cursor(this.drawing, Math.max(0, startOf(board) - 1));
    const tell = (notice: Notice) => this.tell(notice);
    this.file = files
      ? new MapDocument(app, files, this.drawing, tell, name, path, reading)
      : new GuestDocument(app, this.drawing, tell, name, slot);
    this.viewport = new Viewport(app.host.display.size, board);
    this.viewport.reveal(this.cursor.position, 4);
    this.analysis = analyseMap(board, rulesOf(app.config), app.host.pars);
  }

  get board(): Board {
    return this.drawing.board;
  }

  get mistakes(): Mistake[] {
    return mistakesOf(this.analysis.board, this.analysis.problems, this.onDisk?.reading);
  }

  get onDisk(): MapDocument | undefined {
    return this.file instanceof MapDocument ? this.file : undefined;
  }

  get tickPeriod(): number | undefined {
    if (this.analysis.isPending) return CHECK_MILLISECONDS;
    return this.file.isDraftStale ? DRAFT_MILLISECONDS : undefined;
  }

  tick(): void {
    if (this.analysis.isPending) this.analyse();
    const problem = this.file.keepDraft();
    if (problem) this.tell(problemNotice(`No safety copy: ${problem}`));
  }

  /** Saves the draft now, as no tick may come for a while. */
  pause(): void {
    this.tick();
  }

  close(): void {
    const problem = this.file.keepDraft();
    if (problem) this.app.exitErrors.push(`Your unsaved map could not be kept. ${problem}`);
  }

  recover(draft: Draft): void {
    this.replaceBoard(draft);
    this.onDisk?.adoptDraft(draft.file);
    this.tell({ text: 'Recovered. It is not saved yet: S saves it.', tone: 'good' });
  }

  /** A map with rows missing can be imported instead of mended. */
  listMistakes(): void {
    const { app, files, board, mistakes, viewport, cursor } = this;
    const { path, reading } = this.onDisk ?? {};
    const importIt = () => {
      app.pop();
      app.discard(this);
      if (files) app.go.importMaze(files, path ?? '');
    };
    const when =
      path !== undefined && reading !== undefined && !this.file.isChanged && files?.resizeOffer(path) !== undefined;
    const keys = [{ keys: ['i'], hint: 'its size is meant: import it', when, run: importIt }];
    const cursorRow = () => viewport.top + board.rowOf(cursor.position) - viewport.row;
    const mapBottom = () => viewport.top + viewport.room.height;
    const goTo = (index: number) => this.goToMistake(index);
    app.push(new MistakesScene(app, { board, mistakes, keys, cursorRow, mapBottom, goTo }));
  }

  confirmLeaving(proceed: () => void): void {
    const { app, file } = this;
    const drop = () => {
      this.onDisk?.markSaved();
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
    const { app, cursor, file } = this;
    const hasMistakes = this.mistakes.length > 0;
    const toggleRoute = () => {
      this.showsRoute = !this.showsRoute;
    };
    const whenIdle = (hint: string) => (cursor.isPressed ? undefined : hint);
    return [
      ...cursorKeys(cursor, this.viewport),
      { keys: ['g'], hint: whenIdle('route'), help: "show or hide par's route", run: toggleRoute },
      {
        keys: ['tab'],
        hint: whenIdle('mistake'),
        help: 'go to the next mistake',
        when: hasMistakes,
        run: ({ shift }) => this.goToMistake(shift ? Math.max(0, this.mistakeIndex) - 1 : this.mistakeIndex + 1),
      },
      { keys: ['!'], help: 'list the mistakes', when: hasMistakes, run: () => this.listMistakes() },
      { keys: ['u'], hint: whenIdle('undo'), help: 'undo', run: () => this.undoOrRedo('undo') },
      { keys: ['y', 'ctrl-y', 'ctrl-r'], label: 'Y', help: 'redo', run: () => this.undoOrRedo('redo') },
      { keys: ['t'], hint: whenIdle('test'), help: 'test-play', run: () => this.testPlay() },
      { keys: ['s', 'ctrl-s'], hint: whenIdle('save'), help: 'save', run: () => file.save() },
      {
        keys: [SHARE_KEY],
        help: 'share it with the others, once you have cleared it',
        run: () => shareMap(app, file, this.drawing.board, this.clearingRun, (notice) => this.tell(notice)),
      },
      { keys: ['a'], help: 'save under another name', run: () => file.saveAs() },
      { keys: ['z'], help: 'change the size of the map', run: () => this.askForSize() },
      {
        keys: ['n'],
        help: 'start again from an empty, generated or other map',
        run: () => app.go.startMapAgain((map) => this.replaceBoard(map)),
      },
      { keys: ['?'], hint: whenIdle('help'), run: () => app.showHelp() },
      {
        keys: ['escape'],
        hint: cursor.isPressed ? 'cancel' : undefined,
        help: 'cancel, or go back',
        run: () => this.escape(),
      },
    ];
  }

  /** Any key puts a notice away. */
  intercept(): boolean {
    this.notice = undefined;
    return false;
  }

  /** A map's text, pasted, replaces the drawing. */
  key({ name, text }: Key): void {
    if (name !== 'paste') return;
    const { board, resemblesMap, problems } = readMapText(text.replace(/\r\n?/g, '\n'));
    const [first] = problems;
    if (!resemblesMap) this.tell(problemNotice(`Not pasted: ${first?.message ?? 'this is not a map'}`));
    else if (this.replaceBoard({ board }))
      this.tell(
        first
          ? problemNotice(`Pasted, but line ${first.line}: ${first.message}`)
          : { text: 'Pasted. U undoes it.', tone: 'good' },
      );
  }

  mouse(event: Mouse): void {
    const { cursor, viewport } = this;
    const { position, isOnMap } = viewport.positionAt(event);
    if (event.action === 'wheel-up' || event.action === 'wheel-down') {
      viewport.scrollBy(event.action === 'wheel-up' ? -WHEEL_ROWS : WHEEL_ROWS);
    } else if (event.action === 'press') {
      this.notice = undefined;
      cursor.cancel();
      if (!isOnMap) return;
      cursor.moveTo(position);
      cursor.press(event.isRightButton);
    } else if (cursor.isPressed) {
      cursor.moveTo(position);
      viewport.reveal(position, 0);
      if (event.action === 'release') cursor.release();
    }
  }

  refresh(): void {
    // Sharing asks for a name, which is checked against the club's.
    if (this.clearingRun) this.app.liveBook();
    const { board } = this.drawing;
    this.viewport.fit(this.app.host.display.size, board);
    const pending = pendingAnalysis(board, this.analysis);
    // The check waits for a gap between strokes.
    if (pending && board !== this.analysis.board) this.app.restartTicks();
    if (pending) this.analysis = pending;
    else this.analyse();
  }

  draw(canvas: Canvas): void {
    const { viewport, cursor, file, analysis, showsRoute, keys, mistakes } = this;
    const isOutOfWarps = isWarp(cursor.brush) && nextWarp(analysis.board) === undefined;
    const notice = this.notice ?? (isOutOfWarps ? { text: NO_MORE_WARPS, tone: 'gold' as const } : undefined);
    drawEditor(canvas, { viewport, cursor, file, analysis, keys, notice, speed: this.app.config.speed });
    const map = canvas.part(viewport.left, viewport.top, viewport.width, viewport.rows);
    drawMap(map, viewport, cursor, analysis, showsRoute, mistakes);
  }

  private analyse(): void {
    const { config, host } = this.app;
    this.analysis = analyseMap(this.drawing.board, rulesOf(config), host.pars, this.analysis);
  }

  private tell(notice: Notice): void {
    this.notice = notice;
  }

  private escape(): void {
    const { app, cursor } = this;
    if (cursor.isPressed) cursor.cancel();
    else this.confirmLeaving(() => app.top === this && app.pop());
  }

  private goToMistake(index: number): void {
    const { mistakes, cursor } = this;
    this.mistakeIndex = wrapped(index, mistakes.length);
    const { position, fault, remedy } = mistakes[this.mistakeIndex];
    cursor.cancel();
    cursor.moveTo(position ?? cursor.position);
    this.viewport.reveal(this.cursor.position, 4);
    this.tell(problemNotice(`${this.mistakeIndex + 1} of ${mistakes.length}: ${fault}; ${remedy}`));
  }

  private undoOrRedo(way: 'undo' | 'redo'): void {
    this.cursor.cancel();
    if (!this.drawing[way]()) this.tell({ text: `Nothing to ${way}.`, tone: 'muted' });
    this.followSize();
  }

  private askForSize(): void {
    const { board } = this.drawing;
    const note = `Rows by columns, up to ${sizeText(LARGEST_SIZE)}. The map grows or is cut at the right and the bottom. Undo brings it back.`;
    const use = (size: MapSize) => this.replaceBoard({ board: resized(board, size) });
    if (this.files) this.app.prompt({ title: 'Size', note, offer: sizeText(board), read: readSize, use });
    else this.tell(problemNotice(ONE_SIZE));
  }

  /** Tells whether it may. */
  private replaceBoard({ board }: { board: Board }): boolean {
    if (!this.files && !isStandardSize(board)) {
      this.tell(problemNotice(ONE_SIZE));
      return false;
    }
    this.cursor.cancel();
    this.drawing.beginStroke();
    this.drawing.change(board);
    this.followSize();
    return true;
  }

  /** After a change of size, the cursor keeps its row and column as nearly as it can. */
  private followSize(): void {
    const { cursor, viewport } = this;
    const [old, { board }] = [viewport.map, this.drawing];
    if (old.height === board.height && old.width === board.width) return;
    const row = Math.min(old.rowOf(cursor.position), board.height - 1);
    cursor.position = board.position(row, Math.min(old.columnOf(cursor.position), board.width - 1));
    viewport.fit(this.app.host.display.size, board);
    this.viewport.reveal(this.cursor.position, 4);
  }

  private testPlay(): void {
    const { app } = this;
    const { board } = this.drawing;
    const [problem] = boardProblems(board);
    if (problem) {
      this.tell(problemNotice(`Not yet: ${problem.message}`));
      return;
    }
    this.cursor.cancel();
    this.pause();
    const course = courseOf({ name: this.file.name, board }, app.config);
    app.go.testPlay(course, ({ game, replay }) => {
      app.pop();
      const isCleared = game.ending === 'cleared';
      if (isCleared) this.clearingRun = replay;
      const offer =
        isCleared && app.home.club
          ? ` ${keyLabel(SHARE_KEY)} shares it with ${this.files ? 'your club' : 'everyone'}.`
          : '';
      this.tell({
        text: `${whyItEnded(game, this.app.config.speed)} Score ${game.score}.${offer}`,
        tone: isCleared ? 'good' : 'bad',
      });
    });
  }
}
