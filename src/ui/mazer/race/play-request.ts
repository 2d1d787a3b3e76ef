import type { Replay } from '../../../mazer/race/replay';
import type { FinishedRun } from '../../../mazer/results/result';
import type { Course } from '../../../mazer/rules/course';
import type { Speed } from '../../../mazer/rules/rules';
import type { SavedRun } from '../../../store/results/results';
import type { StrayKeys } from './held-keys';
import type { Captions, RaceView } from './race-view';

export interface EndedRun {
  readonly view: RaceView;
  readonly captions: Captions;
  readonly replay: FinishedRun;
  readonly strayKeys: StrayKeys;
}

export interface CountedRun extends EndedRun {
  readonly saved: SavedRun;
}

export interface ResultExits {
  readonly request: PlayRequest;
  /** The player has given a name, or declined to. */
  answer(name: string | undefined): void;
  retry(): void;
  /** Goes back to the last food of a run that was lost. */
  practise(): void;
}

/** All that may be asked of a game that counts, besides its map. It holds for every retry. */
export interface PlayRequest {
  /** In place of the player's settings. */
  readonly under?: Pick<Course, 'difficulty' | 'rules'>;
  readonly speed?: Speed;
  /** A run of the same map and rules, to race in place of the player's best. */
  readonly rival?: Replay;
  /**
   * What N does on the result, in place of the next map in the library, or `false` for nothing. The screen that `open`
   * pushes takes the result's place.
   */
  readonly next?: { readonly label: string; open(): void } | false;
  /** A line for the result of a clear, of up to 76 columns. */
  readonly remark?: () => string;
}
