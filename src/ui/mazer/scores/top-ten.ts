import { attempt, InputError } from '../../../core/input-error';
import { cycled, wrapped } from '../../../core/numbers';
import { fitted } from '../../../core/text-cells';
import { type ScoreEntry, TABLE_SIZE } from '../../../mazer/records/top-ten';
import { courseOf } from '../../../mazer/rules/course';
import { DIFFICULTIES, type Difficulty } from '../../../mazer/rules/rules';
import { listMaps, loadMap, type NamedMap } from '../../../store/library';
import { ScoreFile } from '../../../store/scores';
import { readStoredText } from '../../../system/read-text';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import { type Key, sidewaysStep, upwardStep } from '../../kit/input';
import type { Hint } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { BOLD } from '../../kit/style';
import { BACK, drawBox, drawPage } from '../../kit/widgets/chrome';
import { type MenuItem, menuHints } from '../../kit/widgets/menu';

export interface TopTenStart {
  /** A map whose table comes right after the overall one, whether it is on the shelf or not. */
  readonly map?: NamedMap;
  readonly showsMap?: boolean;
  readonly sequels?: readonly MenuItem[];
}

interface Shown {
  readonly entries: readonly ScoreEntry[];
  readonly newest: number;
  readonly problems: readonly string[];
}

function readTable(file: ScoreFile): Shown {
  const table = attempt(() => file.read());
  if (table instanceof InputError) return { entries: [], newest: -1, problems: [table.message] };
  return { entries: table.entries, newest: file.newestIn(table), problems: file.warnings(table) };
}

/** The overall table, and one for each map and difficulty. */
export class TopTenScene implements Scene {
  /** The first is the overall table. */
  private readonly pages: (NamedMap | undefined)[];
  private readonly sequels: readonly MenuItem[];
  private page: number;
  private difficulty: Difficulty;
  private shown: Shown;

  constructor(
    private readonly app: App,
    { map, showsMap = false, sequels = [] }: TopTenStart = {},
  ) {
    const shelf = listMaps(app.home)
      .map(({ path }) => attempt(() => loadMap(path, readStoredText)))
      .filter((other): other is NamedMap => !(other instanceof InputError) && !map?.board.equals(other.board));
    this.pages = [undefined, ...(map ? [map] : []), ...shelf];
    this.sequels = sequels;
    this.page = Number(showsMap);
    this.difficulty = app.config.difficulty;
    this.shown = this.read();
  }

  key(key: Key): void {
    const direction = this.app.directionOf(key);
    this.page = wrapped(this.page + sidewaysStep(direction), this.pages.length);
    if (this.page > 0) this.difficulty = cycled(DIFFICULTIES, this.difficulty, -upwardStep(direction));
    this.shown = this.read();
    this.sequels.find((sequel) => sequel.key === key.name)?.run();
  }

  draw(canvas: Canvas): void {
    const map = this.pages[this.page];
    const turning: Hint[] = map
      ? [
          ['←→', 'table'],
          ['↑↓', 'difficulty'],
        ]
      : [['←→', "each map's table"]];
    const aside = `table ${this.page + 1} of ${this.pages.length}`;
    const page = drawPage(canvas, 'Top ten', aside, [...menuHints(this.sequels), ...turning, BACK]);
    const { theme } = page;
    page.centred(2, ['◄  ', theme.key], [map ? fitted(map.name, 60) : 'Overall', theme.heading], ['  ►', theme.key]);
    const tabs = DIFFICULTIES.map((one): Span => [` ${one} `, one === this.difficulty ? theme.selected : theme.muted]);
    page.centred(3, ...(map ? tabs : [['every map and difficulty', theme.muted] as const]));

    const table = drawBox(page.part(0, 5, 80, TABLE_SIZE + 4));
    table.text(2, 0, 'Rank   Score  Name', theme.muted);
    table.text(0, 1, '─'.repeat(table.width), theme.faint);
    for (let index = 0; index < TABLE_SIZE; index++) this.drawRow(table.part(0, index + 2, table.width, 1), index);

    const { entries, problems } = this.shown;
    const others = problems.length > 1 ? ` (and ${problems.length - 1} more)` : '';
    if (problems.length > 0) page.part(2, 19, 76, 3).paragraph(0, problems[0] + others, theme.bad);
    else if (entries.length === 0)
      page.centred(20, ['Nobody has a place here yet. Clear the map to take the first.', theme.muted]);
  }

  private drawRow(row: Canvas, index: number): void {
    const { theme } = row;
    const entry = this.shown.entries.at(index);
    const isNewest = index === this.shown.newest;
    const podium = [theme.gold, theme.silver, theme.bronze].at(index);
    const usual = !entry ? theme.faint : podium === undefined ? theme.text : podium | BOLD;
    const style = isNewest ? theme.selected : usual;
    if (isNewest) row.fill(style);
    const figures = `${isNewest ? '►' : ' '}${String(index + 1).padStart(5)}${String(entry?.score ?? '-').padStart(8)}  `;
    const end = row.text(0, 0, figures + (entry?.name ?? ''), style);
    if (isNewest && end < row.width - 8) row.rightAligned(1, 0, ['newest', style]);
  }

  private read(): Shown {
    const map = this.pages[this.page];
    return readTable(new ScoreFile(this.app.home, map && courseOf(map, this.app.config, this.difficulty)));
  }
}
