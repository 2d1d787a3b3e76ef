// What an account remembers from one launch to the next: who played last and what, and which news they have had.

import { basename } from 'node:path';
import * as v from 'valibot';
import { NO_NAME, playerKey, tidyName } from '../../mazer/results/player';
import type { Result } from '../../mazer/results/result';
import { DIFFICULTIES, SPEEDS } from '../../mazer/rules/rules';
import { fingerprint } from '../../system/ids';
import type { Home } from '../home';
import { itemsIn, readVersioned, textsIn, updateVersioned } from '../versioned-file';

const MOST_SEEN = 5000;

const LAST_GAME = v.object({
  id: v.string(),
  score: v.number(),
  speed: v.picklist(SPEEDS),
  course: v.object({ key: v.string(), name: v.string(), difficulty: v.picklist(DIFFICULTIES) }),
});

/** The last name that somebody gave on this account. */
export function lastPlayer(home: Home): string | undefined {
  const stored = readVersioned(home.recent)?.name;
  const name = typeof stored === 'string' ? tidyName(stored) : '';
  return name === '' || name === NO_NAME ? undefined : name;
}

export const lastGame = (home: Home): Result | undefined => itemsIn([readVersioned(home.recent)?.last], LAST_GAME)[0];

export const noteLastGame = (home: Home, result: Result): Promise<void> =>
  updateVersioned(home.recent, (fields) => ({ name: result.player ?? fields?.name, last: v.parse(LAST_GAME, result) }));

/** The friends' runs that each player has been shown. The rest are news. */
export class SeenRuns {
  private readonly keys: Set<string>;

  constructor(private readonly home: Home) {
    this.keys = new Set(textsIn(readVersioned(home.seen)?.runs));
  }

  has(player: string, run: Result): boolean {
    return this.keys.has(seenKey(player, run));
  }

  /** Gives the write that keeps it for the next launch, if any of the runs was new. */
  add(player: string, runs: readonly Result[]): (() => Promise<void>) | undefined {
    const keys = runs.map((run) => seenKey(player, run)).filter((key) => !this.keys.has(key));
    if (keys.length === 0) return undefined;
    for (const key of keys) this.keys.add(key);
    return () =>
      updateVersioned(this.home.seen, (fields) => ({
        runs: [...new Set([...textsIn(fields?.runs), ...keys])].slice(-MOST_SEEN),
      }));
  }
}

const seenKey = (player: string, { file = '' }: Result): string =>
  fingerprint(`${playerKey(player)}/${basename(file)}`);
