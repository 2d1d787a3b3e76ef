import type { Recording } from '../mario/show/recording';
import type { Replay } from '../mazer/race/replay';
import type { FinishedRun } from '../mazer/results/result';
import type { Course } from '../mazer/rules/course';
import type { MazerGame } from '../mazer/rules/game';
import type { Speed } from '../mazer/rules/rules';
import type { Files } from '../store/files';
import type { NamedMap, NamedWorld } from '../store/library';
import type { CountedRun, PlayRequest, ResultExits } from './mazer/race/play-request';

/** Without a course, the scores open on the map that was played last. */
export interface TopTenStart {
  readonly course?: Course;
  readonly speed?: Speed;
  readonly showsAllGames?: boolean;
}

/** Where a screen can send the player. Each pushes a screen; `routes.ts` says which. */
export interface Destinations {
  /** A game that counts. */
  play(map: NamedMap, request?: PlayRequest): void;
  /** The same against a run, on its map, under its rules and at its speed. */
  race(rival: Replay): void;
  result(run: CountedRun, exits: ResultExits): void;
  /** A game that does not count. */
  testPlay(course: Course, onEnd: (run: { game: MazerGame; replay: FinishedRun }) => void): void;
  watchReplay(title: string, replay: Replay): void;
  watchPar(course: Course): void;
  /** With `onChoose`, these two hand a map back instead of playing it. */
  chooseMap(onChoose?: (map: NamedMap) => void): void;
  randomMaze(onChoose?: (map: NamedMap) => void): void;
  finale(): void;
  /** Today's, unless a day is given as YYYY-MM-DD. */
  daily(day?: string): void;
  /** For a guest, the lobby. Otherwise two on one keyboard, who with a map start at once. */
  versus(map?: NamedMap): void;
  /** Takes a guest back to a seat that has been held for them, if there is one. */
  returnToSeat(): void;
  topTen(start?: TopTenStart): void;
  editorMenu(): void;
  startMapAgain(begin: (map: NamedMap) => void): void;

  // These take `Files`, so a confined `App` cannot reach them.
  openMapFile(files: Files): void;
  /** Throws an `InputError` if the file is not a map. A shipped one opens as a copy. */
  editFile(files: Files, file: { path: string; isShipped: boolean }): void;
  /** Shows another program's maze as a map, to play, edit or keep. With `onChoose`, it hands the map back. */
  importMaze(files: Files, path: string, onChoose?: (map: NamedMap) => void): void;
  editMap(files: Files, map: NamedMap): void;

  watchMario(world: NamedWorld, seed: string, game: number): void;
  watchLog(log: Recording): void;
  lab(): void;

  options(): void;
  help(): void;
}
