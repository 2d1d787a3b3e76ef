import { attempt, InputError } from '../../../core/input-error';
import { clamp } from '../../../core/numbers';
import { withoutAccents } from '../../../core/text';
import type { Files } from '../../../store/files';
import type { NamedMap } from '../../../store/library';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import type { Key } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { over } from '../../kit/style';
import { drawScreen, type Notice, problemNotice } from '../../kit/widgets/chrome';
import { List } from '../../kit/widgets/list';
import { TextField } from '../../kit/widgets/text-field';
import { type MedalledStep, medalTotalSpans, withMedals } from '../campaign/medal-board';
import { difficultyKey, drawDifficulty } from '../difficulty-key';
import { openMapFile, wayToOpen } from './open-map-file';
import { type PickerRow, PickerRows } from './picker-rows';
import { drawPicker } from './picker-view';

const ABOUT = {
  title: 'Choosing a map',
  text:
    "The campaign comes first, chapter by chapter, then the maps in your own folder, the files that you have opened, and your friends'. Nothing is locked. " +
    'Bests and medals are yours at this difficulty, at any speed. ~ marks a par that is the best found: with that ' +
    'much food, a better run may exist.',
};
/** Where the title ends. */
const TITLE_WIDTH = 23;

const folded = (text: string): string => withoutAccents(text).toLowerCase();

/** The rows that a list of that height shows. Nearest first, so that the solver too begins with the selected map. */
function rowsAround({ items, index }: List<PickerRow>, height: number): PickerRow[] {
  const first = clamp(index - (height >> 1), 0, Math.max(0, items.length - height));
  return Array.from({ length: Math.min(height, items.length) }, (_, y) => first + y)
    .sort((a, b) => Math.abs(a - index) - Math.abs(b - index))
    .map((at) => items[at]);
}

/** The shipped maps and the player's own. With `onChoose` it hands a map back instead of playing it. */
export class MapPickerScene implements Scene {
  readonly about = ABOUT;
  private readonly list = new List<PickerRow>([]);
  private library: PickerRows;
  private steps: MedalledStep[] = [];
  private search: TextField | undefined;
  private notice: Notice | undefined;
  private isReading = false;

  constructor(
    private readonly app: App,
    private readonly onChoose?: (map: NamedMap) => void,
  ) {
    this.library = new PickerRows(app);
    this.relist(this.library.progress.find(({ best }) => !best)?.map.path);
  }

  get isTyping(): boolean {
    return this.search !== undefined;
  }

  /** Each tick is a frame, in which more rows are read. */
  get tickPeriod(): number | undefined {
    return this.isReading ? 5 : undefined;
  }

  get keys(): KeyTable {
    const { app, list, onChoose } = this;
    const open = { keys: ['enter'], hint: onChoose ? 'choose' : 'play', run: () => this.open() };
    const move = { ...list.binding(app), hint: undefined };
    if (this.search) {
      const keys = ['up', 'down', 'pageup', 'pagedown'];
      return [
        open,
        { ...move, keys, hint: 'choose' },
        { keys: ['escape'], hint: 'show all', run: () => this.find(undefined) },
      ];
    }
    const playable = list.selected.playable;
    const ifPlayable = (act: (map: NonNullable<typeof playable>) => void) => () => playable && act(playable);
    return [
      open,
      difficultyKey(app, () => this.reload()),
      ...app.fileKey({
        keys: ['f'],
        hint: 'file',
        help: 'open any map, maze or challenge file',
        run: (files) => openMapFile(app, files, this.handBack),
      }),
      { keys: ['v'], hint: 'watch par', run: ifPlayable(({ course }) => app.go.watchPar(course)) },
      {
        keys: ['t'],
        hint: 'tables',
        when: !onChoose,
        run: ifPlayable(({ course }) => app.go.topTen({ course })),
      },
      ...app.fileKey({
        keys: ['e'],
        hint: 'edit',
        help: 'edit it; one that is not yours opens as a copy',
        when: !onChoose,
        run: (files) => this.edit(files),
      }),
      ...app.fileKey({
        keys: ['delete', 'backspace'],
        label: 'Del',
        help: 'take an opened file off this list; the file stays',
        when: list.selected.opened !== undefined,
        run: (files) => this.forget(files),
      }),
      { keys: ['/'], hint: 'find', help: 'find a map by part of its name', run: () => this.find(new TextField(60)) },
      move,
      app.backKey,
    ];
  }

  intercept(): boolean {
    this.notice = undefined;
    return false;
  }

  key(key: Key): void {
    this.search?.key(key);
    if (this.search) this.relist(this.list.selected?.path);
  }

  uncover(): void {
    this.reload();
  }

  refresh(): void {
    const { app, list } = this;
    const { size } = app.host.display;
    const book = app.liveBook();
    if (this.library.followClub(book)) this.relist(list.selected?.path);
    this.isReading = this.library.readRows(rowsAround(list, size.height - 14));
    this.steps = withMedals(this.library.progress, app.host.pars);
  }

  draw(canvas: Canvas): void {
    const { app, list, library, steps } = this;
    const { theme, width } = drawScreen(canvas, 'Choose a map', '', hintsOf(this.keys));
    const notice = this.notice ?? (library.problem === undefined ? undefined : problemNotice(library.problem));
    drawPicker(canvas, list, app.config.speed, notice);
    if (this.search) {
      this.search.draw(canvas.part(canvas.text(TITLE_WIDTH, 0, 'Find ', theme.bar), 0, 30));
      canvas.rightAligned(1, 0, [`${list.items.length} of ${library.rows.length}`, theme.bar]);
      return;
    }
    const total = medalTotalSpans(steps, theme).map(([text, style]): Span => [text, over(style, theme.bar)]);
    canvas.part(TITLE_WIDTH, 0, width - TITLE_WIDTH - 26, 1).spans(0, 0, total);
    drawDifficulty(canvas, app);
  }

  private reload(): void {
    this.library = new PickerRows(this.app);
    this.library.followClub(this.app.records.book);
    this.relist(this.list.selected?.path);
  }

  private relist(selectedPath: string | undefined): void {
    const wanted = folded(this.search?.value.trim() ?? '');
    const { rows } = this.library;
    this.list.items = wanted === '' ? rows : rows.filter(({ name }) => folded(name).includes(wanted));
    this.list.select(({ path }) => path === selectedPath);
  }

  private find(search: TextField | undefined): void {
    this.search = search;
    this.relist(this.list.selected?.path);
  }

  private open(): void {
    const row = this.list.selected;
    if (!row) return;
    this.library.readRows([row]);
    this.find(undefined);
    const { files } = this.app;
    if (row.playable?.rival && !this.onChoose) this.app.go.race(row.playable.rival);
    else if (row.playable) this.choose(row.playable.map);
    else if (files && !row.club) this.reporting(() => wayToOpen(this.app, files, row.path, this.handBack)());
  }

  private choose(map: NamedMap): void {
    if (this.onChoose) this.app.discard(this);
    if (this.onChoose) this.onChoose(map);
    else this.app.go.play(map);
  }

  private edit(files: Files): void {
    const row = this.list.selected;
    const isFileOfIt = row.playable?.map.path === row.path && !row.playable.rival;
    if (row.playable && !isFileOfIt) this.app.go.editMap(files, { ...row.playable.map, path: undefined });
    else if (!row.club) this.reporting(() => this.app.go.editFile(files, row));
  }

  private forget(files: Files): void {
    const { index, selected } = this.list;
    this.reporting(() => files.forgetOpened(this.app.home, selected.path));
    this.reload();
    this.list.index = Math.min(index, this.list.items.length - 1);
  }

  /** What takes a map that comes from another screen, if this one is to hand it back. */
  private get handBack(): ((map: NamedMap) => void) | undefined {
    return this.onChoose && ((map) => this.choose(map));
  }

  private reporting(action: () => void): void {
    const outcome = attempt(action);
    if (outcome instanceof InputError) this.notice = problemNotice(outcome.reason);
  }
}
