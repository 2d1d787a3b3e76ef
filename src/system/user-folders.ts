import { homedir } from 'node:os';
import { isAbsolute } from 'node:path';
import { InputError } from '../core/input-error';
import { errorCode } from './file-error';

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
