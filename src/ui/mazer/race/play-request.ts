import type { Medal } from '../../../mazer/race/medal';
import type { Replay } from '../../../mazer/race/replay';
import type { FinishedRun } from '../../../mazer/results/result';
import type { Course } from '../../../mazer/rules/course';
import type { Speed } from '../../../mazer/rules/rules';
import type { SavedRun } from '../../../store/results/results';
import type { MenuItem } from '../../kit/widgets/list';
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

/** A run that has ended, as its result knows it. */
export interface RunOutcome {
  readonly replay: Replay;
  readonly isCleared: boolean;
  /** Absent if the map was not cleared, and until par is known. */
  readonly medal?: Medal;
  /** The name that it was saved under, once it has been. */
  readonly player?: string;
}

/** What a way of playing adds to the result screen. R, N, T, V, W, C, E, G and M are taken there. */
export interface ResultExtras {
  /** Up to 76 columns. */
  readonly line?: string;
  readonly keys?: readonly MenuItem[];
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
  /** Asked when the result opens, and again when par is found and when the run has been saved. */
  readonly extras?: (outcome: RunOutcome) => ResultExtras;
}
