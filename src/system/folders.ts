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

/** Where this platform keeps a program's data and its settings. Env-paths would follow a relative path, and needs a home. */
export function usualFolders(program: string): { data: string; config: string } {
  const { env, platform } = process;
  const within = (given: string | undefined, ...usual: string[]) => {
    // The XDG specification says to ignore a relative path.
    if (given && isAbsolute(given)) return join(given, program);
    const home = homeFolder();
    if (home === undefined) throw new InputError('this user has no home folder; set HOME or MAZER_HOME');
    return join(home, ...usual, program);
  };
  if (platform === 'darwin')
    return { data: within('', 'Library', 'Application Support'), config: within('', 'Library', 'Preferences') };
  if (platform !== 'win32')
    return { data: within(env.XDG_DATA_HOME, '.local', 'share'), config: within(env.XDG_CONFIG_HOME, '.config') };
  const [local, roaming] = [within(env.LOCALAPPDATA, 'AppData', 'Local'), within(env.APPDATA, 'AppData', 'Roaming')];
  return { data: join(local, 'Data'), config: join(roaming, 'Config') };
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
