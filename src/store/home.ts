import { join } from 'node:path';
import { attempt, InputError } from '../core/input-error';
import { parseWorld } from '../mario/world/world-text';
import { parseScores } from '../mazer/results/top-ten';
import { usualFolders } from '../system/folders';
import { kindOfPath, readText } from '../system/read-text';
import { absolutePath } from '../system/typed-path';

/** Where the player's things are kept. */
export interface Home {
  readonly config: string;
  readonly scores: string;
  /** The details of rows in a top ten whose own folder cannot be written. */
  readonly details: string;
  /** The last name used, and the last game. */
  readonly recent: string;
  /** A top ten for each course, from before there were leaderboards. Nothing is added to them. */
  readonly tables: string;
  readonly replays: string;
  /** Whose the replays are that name no player. */
  readonly unnamed: string;
  /** Finished runs that wait for a name. */
  readonly unsigned: string;
  /** Finished runs whose save is not done. */
  readonly saving: string;
  readonly attempts: string;
  /** The records that are to be taken out of any club. */
  readonly withdrawn: string;
  /** The friends' runs that are no longer news. */
  readonly seen: string;
  readonly maps: string;
  readonly drafts: string;
  /** The maps elsewhere that have been opened. */
  readonly opened: string;
  /** An arcade's host key, its guests and its own club. */
  readonly arcade: string;
  /** The folder shared with friends, if there is one. */
  readonly club?: string;
}

/** The flags that every command takes. */
export interface HomeFlags {
  readonly config?: string;
  readonly scores?: string;
  readonly club?: string;
}

export function findHome(flags: HomeFlags, folder = process.env.MAZER_HOME): Home {
  const { data, config } = folder
    ? { data: absolutePath(folder), config: absolutePath(folder) }
    : usualFolders('mazer');
  return {
    config: flags.config ?? join(config, 'config.toml'),
    scores: flags.scores ?? join(data, 'score.txt'),
    details: join(data, 'details'),
    recent: join(data, 'recent.json'),
    tables: join(data, 'tables'),
    replays: join(data, 'replays'),
    unnamed: join(data, 'unnamed.json'),
    unsigned: join(data, 'unsigned'),
    saving: join(data, 'saving'),
    attempts: join(data, 'attempts'),
    withdrawn: join(data, 'withdrawn.json'),
    seen: join(data, 'seen.json'),
    maps: join(data, 'maps'),
    drafts: join(data, 'drafts'),
    opened: join(data, 'opened'),
    arcade: join(data, 'arcade'),
    club: flags.club,
  };
}

/** A top ten is written anew with each score, so `--scores` must not name a file that is something else. */
export function refuseForeignScores({ scores }: Home): void {
  if (scores === findHome({}).scores || kindOfPath(scores) !== 'file') return;
  const text = readText(scores);
  const { entries, unreadable } = parseScores(text);
  // A world with a label after each number would pass for eight scores.
  const isWorld = !(attempt(() => parseWorld(text, scores)) instanceof InputError);
  if (!isWorld && unreadable.length <= 2 * entries.length) return;
  throw new InputError('this is not a top ten, and a score would change it; give --scores a new or empty file', {
    file: scores,
  });
}
