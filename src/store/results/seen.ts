// `seen.json` lists, for each player, the friends' runs that they have been shown. The rest are news.
import { basename } from 'node:path';
import type { RunRecord } from '../../mazer/results/leaderboard';
import { playerKey } from '../../mazer/results/player';
import { fingerprint } from '../../system/ids';
import type { Home } from '../home';
import { readVersioned, textsIn, updateVersioned } from '../versioned-file';

const MOST_REMEMBERED = 5000;

const keyOf = (player: string, { file = '' }: RunRecord): string =>
  fingerprint(`${playerKey(player)}/${basename(file)}`);

export class SeenRuns {
  private readonly keys: Set<string>;

  constructor(private readonly home: Home) {
    this.keys = new Set(textsIn(readVersioned(home.seen)?.runs));
  }

  unseen<Run extends RunRecord>(player: string, runs: readonly Run[]): Run[] {
    return runs.filter((run) => !this.keys.has(keyOf(player, run)));
  }

  /** Gives the write that keeps it for the next launch, if any of the runs was new. */
  add(player: string, runs: readonly RunRecord[]): (() => Promise<void>) | undefined {
    const keys = this.unseen(player, runs).map((run) => keyOf(player, run));
    if (keys.length === 0) return undefined;
    for (const key of keys) this.keys.add(key);
    return () =>
      updateVersioned(this.home.seen, (fields) => ({
        runs: [...new Set([...textsIn(fields?.runs), ...keys])].slice(-MOST_REMEMBERED),
      }));
  }
}
