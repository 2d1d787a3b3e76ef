// `seen.json` lists, for each player, the friends' runs that they have been shown. The rest are news.
import { basename } from 'node:path';
import type { RunRecord } from '../../mazer/records/leaderboard';
import { playerKey } from '../../mazer/records/player';
import { fingerprint } from '../../system/fingerprint';
import type { Home } from '../home';
import { readVersioned, textsIn, updateVersioned } from '../versioned-file';

const MOST_REMEMBERED = 5000;

export const seenKey = (player: string, { file = '' }: RunRecord): string =>
  fingerprint(`${playerKey(player)}/${basename(file)}`);

export const readSeen = (home: Home): Set<string> => new Set(textsIn(readVersioned(home.seen)?.runs));

export const addSeen = (home: Home, keys: readonly string[]): Promise<void> =>
  updateVersioned(home.seen, (fields) => ({
    runs: [...new Set([...textsIn(fields?.runs), ...keys])].slice(-MOST_REMEMBERED),
  }));
