import type { Clock } from '../core/tick-loop';
import type { Race } from '../mazer/race/race';
import type { Room, Rooms } from '../mazer/race/room';

/** What somebody is doing. */
export interface Activity {
  /** The room that they have a seat in. */
  readonly room?: Room;
  /** A room's own screen, or its race, is the one in view. */
  readonly isAtRoom?: boolean;
  /** They are looking at other people who play, which needs no key. */
  readonly isWatching?: boolean;
  /** Their game, if they are playing alone. */
  readonly run?: Race;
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
