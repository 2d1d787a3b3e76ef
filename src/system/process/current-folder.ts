import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { errorCode } from '../file-error';

/** The shell still knows the deleted folder's name. Failing that, a place where nothing can be found or made. */
function nameOfDeletedFolder(): string {
  const { PWD = '' } = process.env;
  return isAbsolute(PWD) && !existsSync(PWD) ? PWD : '/dev/null/deleted-folder';
}

/**
 * Keeps `process.cwd` from throwing once the folder has been deleted, since Node and the libraries call it everywhere.
 * We do not move to another folder: a relative path would then name a file that the user did not mean.
 */
export function outliveCurrentFolder(): void {
  const ask = process.cwd.bind(process);
  process.cwd = () => {
    try {
      // In a thread, every failure but the first gives an empty name.
      return ask() || nameOfDeletedFolder();
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') throw error;
      return nameOfDeletedFolder();
    }
  };
}
