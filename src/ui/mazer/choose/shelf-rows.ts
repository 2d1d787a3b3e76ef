import type { Board } from '../../../core/board';
import { attempt, InputError, located } from '../../../core/input-error';
import type { CampaignStep } from '../../../mazer/campaign/campaign';
import type { Par } from '../../../mazer/par/par';
import { type Course, courseOf } from '../../../mazer/rules/course';
import { FOOD } from '../../../mazer/rules/map';
import type { Replay } from '../../../mazer/run/replay';
import { loadMap, type NamedMap, readShelf, type Shelved, stepOf } from '../../../store/library';
import { readMapToEdit } from '../../../store/map-file';
import { recogniseMaze } from '../../../store/maze-file';
import { progressOf, type StepProgress } from '../../../store/progress';
import { Bests } from '../../../store/records/bests';
import { readStoredText } from '../../../system/read-text';
import type { App } from '../../app';

/** How long one frame may spend on reading files, so that the keys keep answering. */
const READING_MILLISECONDS = 5;

export interface Playable {
  readonly map: NamedMap;
  readonly course: Course;
  readonly food: number;
  readonly best: Replay | undefined;
  par?: Par;
}

export interface Unplayable {
  readonly problem: string;
  /** As much of the map as could be read. */
  readonly board?: Board;
  /** Set if it is a maze from another program: which kind. */
  readonly foreignKind?: string;
}

/** A line of the picker. It has neither `playable` nor `unplayable` until its file has been read. */
export interface ShelfRow extends Shelved {
  readonly step: CampaignStep | undefined;
  playable?: Playable;
  unplayable?: Unplayable;
}

const playable = ({ map, course, best }: Pick<Playable, 'map' | 'course' | 'best'>): Playable => ({
  map,
  course,
  best,
  food: map.board.positionsOf(FOOD).length,
});

function unplayable({ name, path }: Shelved, error: InputError): Unplayable {
  const problem = located({ ...error.place, file: name }, error.reason);
  const foreignKind = recogniseMaze(path)?.kind;
  if (foreignKind) return { problem, foreignKind };
  const reading = attempt(() => readMapToEdit(path));
  return { problem, board: reading instanceof InputError ? undefined : reading?.board };
}

/** The shelf as it is now. There may be thousands of maps, so the player's own are read only as they come into view. */
export class ShelfRows {
  readonly rows: ShelfRow[];
  readonly progress: StepProgress[];
  readonly bests: Bests;
  /** A folder that could not be read. */
  readonly problem: string | undefined;

  constructor(private readonly app: App) {
    const { maps, problem } = readShelf(app.home);
    this.bests = new Bests(app.home, app.player);
    this.progress = [...progressOf(app, this.bests)];
    this.problem = problem ? `Your maps are not shown. ${problem.message}` : this.bests.problem;
    this.rows = maps.map((shelved) => {
      const step = stepOf(shelved);
      const known = step && this.progress.find((one) => one.step === step);
      return { ...shelved, step, playable: known && playable(known) };
    });
  }

  /** Reads rows, and asks for their pars, in the order given. Tells whether any had to be left for the next frame. */
  study(rows: readonly ShelfRow[]): boolean {
    const { clock, pars } = this.app.host;
    const deadline = clock.now() + READING_MILLISECONDS;
    for (const [index, row] of rows.entries()) {
      if (!row.playable && !row.unplayable) {
        if (index > 0 && clock.now() > deadline) return true;
        this.read(row);
      }
      if (row.playable) row.playable.par ??= pars.parOf(row.playable.course.board, row.playable.course.rules);
    }
    return false;
  }

  private read(row: ShelfRow): void {
    const map = attempt(() => loadMap(row.path, readStoredText));
    if (map instanceof InputError) row.unplayable = unplayable(row, map);
    else {
      const course = courseOf(map, this.app.config);
      row.playable = playable({ map, course, best: this.bests.on(course) });
    }
  }
}
