import type { Board } from '../../../core/board';
import { attempt, InputError, located } from '../../../core/input-error';
import { cycled } from '../../../core/numbers';
import { fitted } from '../../../core/text-cells';
import type { Par } from '../../../mazer/par/par';
import { describePar } from '../../../mazer/par/par-text';
import type { Course } from '../../../mazer/rules/course';
import { courseOf } from '../../../mazer/rules/course';
import { FOOD } from '../../../mazer/rules/map';
import { DIFFICULTIES } from '../../../mazer/rules/rules';
import { medalFor } from '../../../mazer/run/medal';
import type { Replay } from '../../../mazer/run/replay';
import { listMaps, loadMap, type NamedMap, type Shelved } from '../../../store/library';
import { readMapToEdit } from '../../../store/map-file';
import { loadBestRun } from '../../../store/replays';
import { readStoredText } from '../../../system/read-text';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import { FileBrowserScene } from '../../kit/dialogs/file-browser';
import { type Key, sidewaysStep } from '../../kit/input';
import type { Hint } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { BACK, drawPage } from '../../kit/widgets/chrome';
import { List, type RowStyle } from '../../kit/widgets/list';
import { drawMapPreview } from '../map-preview';
import { medalSpan } from '../play/run-summary';

const HEADINGS = '   Map                         Food     Par   Ticks    Best   Medal';
const PLAY_HINTS: Hint[] = [
  ['Enter', 'play'],
  ['←→', 'difficulty'],
  ['F', 'file'],
  ['V', 'watch par'],
  ['B', 'best run'],
  ['E', 'edit'],
];

interface Row extends Shelved {
  /** As much of the map as could be read. */
  readonly preview?: Board;
  readonly problem?: string;
  readonly course?: Course;
  readonly best?: Replay;
}

function readRow(app: App, shelved: Shelved): Row {
  const map = attempt(() => loadMap(shelved.path, readStoredText));
  if (map instanceof InputError) {
    const reading = attempt(() => readMapToEdit(shelved.path));
    const problem = located({ ...map.place, file: shelved.name }, map.reason);
    return { ...shelved, problem, preview: reading instanceof InputError ? undefined : reading?.board };
  }
  const course = courseOf(map, app.config);
  return { ...shelved, preview: map.board, course, best: loadBestRun(app.home, course) };
}

/** The shipped maps and the player's own. With `onChoose` it hands a map back instead of playing it. */
export class MapPickerScene implements Scene {
  private readonly rows = new List<Row>([]);
  private notice: string | undefined;

  constructor(
    private readonly app: App,
    private readonly onChoose?: (map: NamedMap) => void,
  ) {
    this.uncover();
  }

  uncover(): void {
    const path = this.rows.selected?.path;
    this.rows.items = listMaps(this.app.home).map((shelved) => readRow(this.app, shelved));
    this.rows.index = Math.max(
      0,
      this.rows.items.findIndex((row) => row.path === path),
    );
  }

  key(key: Key): void {
    const { app } = this;
    const { course, best, path } = this.rows.selected;
    const step = sidewaysStep(app.directionOf(key));
    this.notice = undefined;
    if (key.name === 'enter' && course) this.choose({ name: course.name, board: course.board, path });
    else if (key.name === 'f') this.browse();
    else if (key.name === 'e' && !this.onChoose) this.edit();
    else if (key.name === 'v' && course) app.go.watchPar(course);
    else if (key.name === 'b' && best) app.go.watchReplay('Your best', best);
    else if (key.name === 'b')
      this.notice = `Clear this map at ${app.config.difficulty} and your best run will be kept.`;
    else if (step === 0) this.rows.move(app.directionOf(key));
    else {
      app.reconfigure({ difficulty: cycled(DIFFICULTIES, app.config.difficulty, step) });
      this.uncover();
    }
  }

  draw(canvas: Canvas): void {
    const { difficulty, speed } = this.app.config;
    const hints: Hint[] = this.onChoose
      ? [
          ['Enter', 'copy this map'],
          ['F', 'another file'],
        ]
      : PLAY_HINTS;
    const page = drawPage(canvas, 'Choose a map', `◄ ${difficulty} ►  ${speed} speed`, [...hints, BACK]);
    const { theme } = page;
    const { selected } = this.rows;
    // Asked for first, so that the solver turns to the selected map before the others.
    const par = this.parOf(selected);
    if (selected.preview) drawMapPreview(page.part(0, 1, 80, 12), selected.preview);
    page.text(0, 13, HEADINGS.padEnd(page.width), theme.bar);
    this.rows.draw(page.part(1, 14, 78, selected.problem ? 7 : 8), (row, item, style) =>
      this.drawRow(row, item, style),
    );

    if (this.notice) page.centred(22, [this.notice, theme.gold]);
    else if (selected.problem) page.part(1, 21, 78, 2).paragraph(0, selected.problem, theme.bad);
    else if (par && par.verdict !== 'clearable')
      page.centred(22, [`This map ${describePar(par, difficulty)}.`, theme.bad]);
    else if (par && !par.exact)
      page.centred(22, ['~ marks the best found: with this much food, a better run may exist.', theme.muted]);
  }

  private parOf({ course }: Row): Par | undefined {
    return course && this.app.host.pars.parOf(course.board, course.rules);
  }

  private drawRow(row: Canvas, item: Row, style: RowStyle): void {
    const { theme } = row;
    const { course, best } = item;
    const write = (x: number, [text, usual]: Span) => row.text(x, 0, text, style(usual));
    const end = write(0, [fitted(item.name, 20), theme.text]);
    if (!item.isShipped) write(end, [' (yours)', theme.muted]);
    if (!course) {
      write(29, ['cannot be played yet', theme.bad]);
      return;
    }
    const food = course.board.positionsOf(FOOD).length;
    const par = this.parOf(item);
    const known = par?.verdict === 'clearable' ? par : undefined;
    const score = known ? `${known.exact ? '' : '~'}${known.score}` : par ? 'none' : '…';
    const figures = [score, known?.ticks ?? '', best?.score ?? '-'].map((figure) => String(figure).padStart(8));
    write(28, [String(food).padStart(4) + figures.join(''), theme.text]);
    if (best && known) write(59, medalSpan(medalFor(best.score, known.ticks, food, course.rules), theme));
  }

  private choose(map: NamedMap): void {
    if (this.onChoose) this.app.pop();
    if (this.onChoose) this.onChoose(map);
    else this.app.go.play(map);
  }

  private browse(): void {
    const read = (path: string) => loadMap(path, readStoredText);
    this.app.push(new FileBrowserScene(this.app, 'Open a map', read, (map) => this.choose(map)));
  }

  private edit(): void {
    const outcome = attempt(() => this.app.go.editFile(this.rows.selected));
    if (outcome instanceof InputError) this.notice = outcome.reason;
  }
}
