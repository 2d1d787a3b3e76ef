import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Board } from '../core/board';
import { attempt } from '../core/input-error';
import { parseObject } from '../core/json';
import { readMapText } from '../mazer/map/map-text';
import { formatMap, isStandardSize } from '../mazer/rules/map';
import { errorCode, fileError } from '../system/file-error';
import { listFolderIfReadable } from '../system/folders';
import { uniqueWord } from '../system/ids';
import { readUtf8 } from '../system/read-text';
import { makeFolderFor } from '../system/write-file';
import type { Home } from './home';

/** The second is for a map with a `size` line, which a release that knows only the first would cut to 24×80. */
const VERSIONS = { standard: 1, sized: 2 };

/** Editor work that was not saved. */
export interface Draft {
  readonly file: string;
  readonly name: string;
  /** The map file that it was meant for, if it had one yet. */
  readonly path: string | undefined;
  readonly board: Board;
}

/** Each editor has a file of its own, so that two of them never overwrite each other's work. */
export const newDraftFile = (home: Home): string => join(home.drafts, `${Date.now()}-${uniqueWord()}.json`);

/** Synchronous, because it also runs when the terminal is closing and nothing can be waited for. */
export function saveDraft({ file, name, path, board }: Draft): void {
  const version = isStandardSize(board) ? VERSIONS.standard : VERSIONS.sized;
  const map = formatMap(board).trimEnd().split('\n');
  makeFolderFor(file);
  try {
    writeFileSync(`${file}.part`, `${JSON.stringify({ version, name, path, map }, null, 2)}\n`);
    renameSync(`${file}.part`, file);
  } catch (error) {
    dropDraft(`${file}.part`);
    throw fileError(error, file, 'write');
  }
}

export function dropDraft(file: string): void {
  try {
    rmSync(file, { force: true });
  } catch (error) {
    // A draft that stays is offered once more, which does no harm.
    if (errorCode(error) === undefined) throw error;
  }
}

function readDraft(file: string): Draft[] {
  const text = attempt(() => readUtf8(file));
  const { version, name, path, map } = (typeof text === 'string' && parseObject(text)) || {};
  // A later release's draft could hold what we would lose, so it is left for that release.
  if (version !== VERSIONS.standard && version !== VERSIONS.sized) return [];
  if (typeof name !== 'string' || !Array.isArray(map) || map.some((row) => typeof row !== 'string')) return [];
  return [{ file, name, path: typeof path === 'string' ? path : undefined, board: readMapText(map.join('\n')).board }];
}

/** Newest first. A folder that cannot be read has none to offer; the first write to it says why. */
export function listDrafts(home: Home): Draft[] {
  return listFolderIfReadable(home.drafts)
    .filter((name) => name.endsWith('.json'))
    .reverse()
    .flatMap((name) => readDraft(join(home.drafts, name)));
}
