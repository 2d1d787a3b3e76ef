import type { Clock } from '../core/tick-loop';
import type { Race } from '../mazer/race/race';
import type { Rivals } from '../mazer/race/rivals';
import type { Room, Rooms } from '../mazer/race/room';

/** What somebody is doing, and what there is to watch of it. */
export interface Activity {
  /** As `playing spiral`. */
  readonly text: string;
  /** The room that they have a seat in. */
  readonly room?: Room;
  /** That room's own screen is the one in view. */
  readonly isAtRoom?: boolean;
  /** They are looking at other people who play, which needs no key. */
  readonly isWatching?: boolean;
  readonly run?: { readonly race: Race; readonly rivals: Rivals };
}

export interface Guest {
  readonly name: string;
  activity(): Activity;
}

/** What a guest's screens can see of the arcade. */
export interface ArcadeView {
  readonly me: Guest;
  /** It lets them back in without their key. It is new on the visit that it was made for. */
  readonly pin?: { readonly digits: string; readonly isNew: boolean };
  /** Everyone who is here, in the order that they came. */
  guests(): readonly Guest[];
  readonly rooms: Rooms;
  /** For a room, which must outlive any one of its members. */
  readonly clock: Clock;
  /** Something that this guest should know, for the menu. */
  readonly note: string | undefined;
}
