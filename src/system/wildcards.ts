import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { failureCode } from './file-error';
import { kindOfPath } from './read-text';
import { nameStart } from './typed-path';

/**
 * A folder's entries, with their types from `stat`. Tinyglobby never matches a folder that a `Dirent` calls a link, and
 * on Windows that is every folder in OneDrive.
 */
function entriesIn(folder: string): object[] {
  const entries: object[] = [];
  for (const name of readdirSync(folder)) {
    failureCode(() => entries.push(Object.assign(statSync(join(folder, name)), { name })));
  }
  return entries;
}

/**
 * Expands `*` and `?`, which cmd and PowerShell do not. A path that exists is left alone, and so is one that matches
 * nothing, so that reading it says what is missing.
 */
export function expandWildcards(path: string): string[] {
  const firstWildcard = path.search(/[*?]/);
  if (firstWildcard < 0 || kindOfPath(path) !== 'nothing') return [path];
  const { convertPathToPattern, globSync } = require('tinyglobby') as typeof import('tinyglobby');
  // Matches keep the folder as the user wrote it.
  const folder = path.slice(0, nameStart(path.slice(0, firstWildcard)));
  // Brackets are common in file names, as in "log (2).txt", and are not patterns here.
  const pattern = path.slice(folder.length).replace(/[^*?]+/g, convertPathToPattern);
  const matches = globSync(pattern, {
    cwd: folder || '.',
    fs: { readdirSync: entriesIn as typeof readdirSync },
    onlyFiles: false,
    expandDirectories: false,
    globstar: false,
    caseSensitiveMatch: process.platform !== 'win32',
  });
  return matches.length > 0 ? matches.map((match) => folder + match.replace(/\/$/, '')).sort() : [path];
}
