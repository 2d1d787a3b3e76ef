import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { attempt, InputError } from '../core/input-error';
import { errorCode, fileError } from './file-error';

/** A user who has no `HOME` and no account, as in some containers, has none. */
export function homeFolder(): string | undefined {
  try {
    return homedir() || undefined;
  } catch (error) {
    if (errorCode(error) === 'ERR_SYSTEM_ERROR') return undefined;
    throw error;
  }
}

/** Where this platform keeps a program's data and its settings. */
export function usualFolders(program: string): { data: string; config: string } {
  const { env } = process;
  // The XDG specification says to ignore a relative path, and env-paths would follow it.
  for (const name of ['XDG_DATA_HOME', 'XDG_CONFIG_HOME']) if (!isAbsolute(env[name] ?? '')) delete env[name];
  // Env-paths throws as it loads if there is no home folder, though the XDG variables may make up for it.
  const hasHome = homeFolder() !== undefined;
  if (!hasHome) env.HOME = '';
  const { default: envPaths } = require('env-paths') as typeof import('env-paths');
  const { data, config } = envPaths(program, { suffix: '' });
  if (hasHome || (isAbsolute(data) && isAbsolute(config))) return { data, config };
  throw new InputError('this user has no home folder; set HOME or MAZER_HOME');
}

function findPackageFolder(from: string): string {
  return existsSync(join(from, 'package.json')) || dirname(from) === from ? from : findPackageFolder(dirname(from));
}

const PACKAGE_FOLDER = findPackageFolder(import.meta.dirname);

/** A file that comes with the program. Nothing is ever written here. */
export const shipped = (...parts: string[]): string => join(PACKAGE_FOLDER, ...parts);

/** The names in a folder, sorted, without hidden ones. A missing folder has none; an unreadable one is an `InputError`. */
export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw fileError(error, folder, 'read');
  }
}

/** The same, for a folder whose files are only offered: one that cannot be read has none. */
export function listFolderIfReadable(folder: string): string[] {
  const names = attempt(() => listFolder(folder));
  return names instanceof InputError ? [] : names;
}
