import { join } from 'node:path';
import { usualFolders } from '../system/folders';
import { absolutePath } from '../system/typed-path';

/** Where the player's things are kept. */
export interface Home {
  readonly config: string;
  readonly scores: string;
  /** The details of rows in a top ten whose own folder cannot be written. */
  readonly details: string;
  /** The last name used, and the newest entry of each table. */
  readonly recent: string;
  /** A top ten for each course, from before there were leaderboards. They are read, and never written. */
  readonly tables: string;
  readonly replays: string;
  /** Whose the replays are that name no player. */
  readonly unnamed: string;
  /** Finished runs that wait for a name. */
  readonly unsigned: string;
  readonly attempts: string;
  /** The records that are to be taken out of any club. */
  readonly withdrawn: string;
  /** The friends' runs that are no longer news. */
  readonly seen: string;
  readonly maps: string;
  readonly drafts: string;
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
    attempts: join(data, 'attempts'),
    withdrawn: join(data, 'withdrawn.json'),
    seen: join(data, 'seen.json'),
    maps: join(data, 'maps'),
    drafts: join(data, 'drafts'),
    arcade: join(data, 'arcade'),
    club: flags.club,
  };
}
