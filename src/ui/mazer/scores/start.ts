import type { Course } from '../../../mazer/rules/course';
import type { Speed } from '../../../mazer/rules/rules';
import type { NamedMap } from '../../../store/library';

export const PAGE_NAMES = ['Top ten', 'Leaderboards', 'Players'] as const;
export type PageName = (typeof PAGE_NAMES)[number];

/** Where the scores open. */
export interface TopTenStart {
  /** The map of the leaderboard, whether it is in the library or not, under the player's settings. */
  readonly map?: NamedMap;
  /** In place of `map`, for a difficulty and rules of its own. */
  readonly course?: Course;
  readonly speed?: Speed;
  /** Opens on that leaderboard, and not on the top ten. */
  readonly showsMap?: boolean;
  readonly page?: PageName;
}
