import type { Board } from '../../../core/board';
import { attempt, InputError, located } from '../../../core/input-error';
import { printable } from '../../../core/text';
import type { CampaignStep } from '../../../mazer/campaign/chapters';
import type { Par } from '../../../mazer/par/par';
import type { Replay } from '../../../mazer/race/replay';
import { type Course, courseOf } from '../../../mazer/rules/course';
import { FOOD } from '../../../mazer/rules/map';
import { progressOf, type StepProgress } from '../../../store/campaign';
import type { ClubMap } from '../../../store/club-maps';
import {
  type LibraryEntry,
  listClubMaps,
  type MapSource,
  type NamedMap,
  nameOf,
  readLibrary,
  stepOf,
  storedMapOf,
} from '../../../store/library';
import type { OpenedFile } from '../../../store/opened';
import type { Bests, RecordBook } from '../../../store/results/results';
import type { App } from '../../app';
import { libraryOwner } from '../library-owner';

/** How long one frame may spend on reading files, so that the keys keep answering. */
const READING_MILLISECONDS = 5;

export interface Playable {
  readonly map: NamedMap;
  readonly course: Course;
  readonly food: number;
  readonly best: Replay | undefined;
  par?: Par;
  /** Set for a challenge: the run to race. */
  readonly rival?: Replay;
}

export interface Unplayable {
  readonly problem: string;
  /** As much of the map as could be read. */
  readonly board?: Board;
  /** Set if it is a maze from another program: which kind. */
  readonly foreignKind?: string;
}

/** A line of the picker. It has neither `playable` nor `unplayable` until its file has been read. */
export interface PickerRow extends LibraryEntry {
  readonly step: CampaignStep | undefined;
  /** Set for a friend's map, whose `path` only tells the row from the others. */
  readonly club?: ClubMap;
  /** Set for a file outside the library that has been opened. */
  readonly opened?: OpenedFile & { readonly shortPath: string };
  /** Of a map that is not shipped. */
  readonly owner?: string;
  playable?: Playable;
  unplayable?: Unplayable;
}

export const sourceOf = ({ club, path, isShipped }: PickerRow): MapSource => (club ? { club } : { path, isShipped });

const playable = ({ map, course, best }: Pick<Playable, 'map' | 'course' | 'best'>): Playable => ({
  map,
  course,
  best,
  food: map.board.positionsOf(FOOD).length,
});

function unplayable({ name, path }: LibraryEntry, error: InputError, app: App): Unplayable {
  const { files } = app;
  const isInTheMap = error.place.line !== undefined;
  const problem = located(
    { ...error.place, file: name },
    isInTheMap || files ? error.reason : app.explain(error.message),
  );
  const foreign = files?.recogniseMaze(path);
  if (foreign)
    return foreign.canImport ? { problem, foreignKind: foreign.kind } : { problem: `${name}: ${foreign.advice}` };
  const reading = attempt(() => files?.readMapToEdit(path));
  return { problem, board: reading instanceof InputError ? undefined : reading?.board };
}

/** The library as it is now. There may be thousands of maps, so the player's own are read only as they come into view. */
export class PickerRows {
  rows: PickerRow[];
  readonly progress: StepProgress[];
  readonly bests: Bests;
  /** A folder that could not be read. */
  readonly problem: string | undefined;

  private book: RecordBook | undefined;

  constructor(private readonly app: App) {
    const { maps, problem } = readLibrary(app.home);
    this.bests = app.records.bests();
    this.progress = [...progressOf(app.config, this.bests)];
    this.problem = problem
      ? `Your maps are not shown. ${app.explain(problem.message)}`
      : this.bests.problem && app.explain(this.bests.problem);
    this.rows = maps.map((entry) => {
      const step = stepOf(entry);
      const known = step && this.progress.find((one) => one.step === step);
      return {
        ...entry,
        step,
        owner: entry.isShipped ? undefined : libraryOwner(app),
        playable: known && playable(known),
      };
    });
    const { files } = app;
    for (const file of files?.listOpened(app.home) ?? []) {
      const opened = { ...file, shortPath: files?.shortPath(file.path) ?? '' };
      this.rows.push({
        name: printable(nameOf(file.path)),
        path: file.path,
        isShipped: false,
        step: undefined,
        owner: 'opened',
        opened,
      });
    }
  }

  /** Lists the club's maps after the others. Tells whether the book was new. */
  followClub(book: RecordBook): boolean {
    if (book === this.book) return false;
    this.book = book;
    const friends = listClubMaps(this.app.home, book.clubCourses).map((club): PickerRow => {
      const path = `club ${club.key}`;
      const playable = this.rows.find((row) => row.path === path)?.playable;
      return { name: club.name, path, isShipped: false, step: undefined, owner: 'club', club, playable };
    });
    this.rows = [...this.rows.filter(({ club }) => !club), ...friends];
    return true;
  }

  /** Reads rows, and asks for their pars, in the order given. Tells whether any had to be left for the next frame. */
  readRows(rows: readonly PickerRow[]): boolean {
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

  private read(row: PickerRow): void {
    const { files, config } = this.app;
    const game = attempt((): { map: NamedMap; rival?: Replay } => {
      const imported = row.opened?.imported();
      return imported
        ? { map: imported }
        : row.opened && files
          ? files.loadGame(row.path)
          : { map: storedMapOf(this.app.home, sourceOf(row)) };
    });
    if (game instanceof InputError) row.unplayable = unplayable(row, game, this.app);
    else {
      const course = courseOf(game.map, config);
      row.playable = { ...playable({ map: game.map, course, best: this.bests.on(course) }), rival: game.rival };
    }
  }
}
