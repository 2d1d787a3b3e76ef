import { readdirSync } from 'node:fs';
import { errorCode, fileError } from './file-error';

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
