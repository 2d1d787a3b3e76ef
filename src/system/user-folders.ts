import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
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

function underHome(...parts: string[]): string {
  const home = homeFolder();
  if (home === undefined) throw new InputError('this user has no home folder; set HOME or MAZER_HOME');
  return join(home, ...parts);
}

/** The XDG specification says to ignore a relative path. */
const absoluteOnly = (path = ''): string | undefined => (isAbsolute(path) ? path : undefined);

/** Where this platform keeps a program's data and its settings. */
export function usualFolders(program: string): { data: string; config: string } {
  const { APPDATA, LOCALAPPDATA, XDG_CONFIG_HOME, XDG_DATA_HOME } = process.env;
  if (process.platform === 'darwin') {
    return {
      data: underHome('Library', 'Application Support', program),
      config: underHome('Library', 'Preferences', program),
    };
  }
  if (process.platform === 'win32') {
    return {
      data: join(LOCALAPPDATA || underHome('AppData', 'Local'), program, 'Data'),
      config: join(APPDATA || underHome('AppData', 'Roaming'), program, 'Config'),
    };
  }
  return {
    data: join(absoluteOnly(XDG_DATA_HOME) ?? underHome('.local', 'share'), program),
    config: join(absoluteOnly(XDG_CONFIG_HOME) ?? underHome('.config'), program),
  };
}
