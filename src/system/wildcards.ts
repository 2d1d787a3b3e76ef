import { listFolder } from './list-folder';
import { kindOfPath } from './read-text';

const WILDCARD = /[*?]/;

function matcherOf(part: string, isWindows: boolean): RegExp {
  const source = part.replace(
    /[^\w]/gu,
    (mark) => ({ '*': '.*', '?': '.' })[mark] ?? `\\u{${mark.codePointAt(0)?.toString(16)}}`,
  );
  return new RegExp(`^${source}$`, isWindows ? 'isu' : 'su');
}

/**
 * Does for `*` and `?` what cmd and PowerShell leave undone. A path that names something stands for itself, and so
 * does one that matches nothing, so that reading it says what is missing.
 */
export function expandWildcards(path: string, isWindows = process.platform === 'win32'): string[] {
  if (!WILDCARD.test(path) || kindOfPath(path) !== 'nothing') return [path];
  const parts = path.split(isWindows ? /[/\\]/ : '/');
  const matches = parts.reduce(
    (folders, part, index) => {
      const tail = index < parts.length - 1 ? '/' : '';
      if (!WILDCARD.test(part)) return folders.map((folder) => folder + part + tail);
      const matcher = matcherOf(part, isWindows);
      return folders
        .filter((folder) => kindOfPath(folder || '.') === 'folder')
        .flatMap((folder) =>
          listFolder(folder || '.')
            .filter((name) => matcher.test(name))
            .map((name) => folder + name + tail),
        );
    },
    [''],
  );
  const found = matches.filter((match) => kindOfPath(match) !== 'nothing');
  return found.length > 0 ? found : [path];
}
