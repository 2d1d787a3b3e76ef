import { attempt, InputError } from '../core/input-error';
import { checkMap } from '../mazer/map/check';
import { formatBeginning, formatWrapping, refusalOf } from '../mazer/map/import/other-formats';
import { readPictureMaze } from '../mazer/map/import/picture/read-picture';
import { AmbiguousMaze, type Clues, NotAMaze, type SourceMaze } from '../mazer/map/import/source-maze';
import { rowsOfMicromouseTable } from '../mazer/map/import/text/cell-lists';
import { isMazerMap, readTextMaze } from '../mazer/map/import/text/read-text';
import { hasWrongRowCount, readMapText, statedSizeFault } from '../mazer/map/map-text';
import { sizeText } from '../mazer/rules/map';
import type { DecodedPicture } from '../system/picture';
import { beginningOf, pictureFormatOf } from '../system/picture-format';
import { inPictureProcess } from '../system/picture-process';
import { commandLine } from '../system/process/shell-words';
import { displayName, readStoredText, readText, STANDARD_STREAM } from '../system/read-text';

/** A maze that another program, or a person, drew in some other way than ours. */
export interface ForeignMaze {
  /** With its article: `a Sokoban pack`. */
  readonly kind: string;
  /** One line that names the kind and the command that converts it, or else what to do first. */
  readonly advice: string;
  /** False for a format that we can only name. */
  readonly canImport: boolean;
}

const importCommand = (path: string): string => commandLine(['map', 'import', path, 'new-map.txt']);

/** A `.maz` file has no header, so it is known by its length and by walls that agree. */
const micromouseRows = (path: string): string | undefined =>
  rowsOfMicromouseTable([...Buffer.from(beginningOf(path), 'latin1')]);

function foreignMaze(path: string, given: string | undefined): ForeignMaze | undefined {
  const importable = (kind: string) => ({
    kind,
    advice: `this is ${kind}; make a map of it with: ${importCommand(path)}`,
    canImport: true,
  });
  const picture = given === undefined && pictureFormatOf(path);
  if (picture) return importable(`a ${picture} picture`);
  const other = formatBeginning(given?.slice(0, 1024) ?? beginningOf(path));
  if (other) return { kind: other.kind, advice: refusalOf(other), canImport: false };
  // A file too long to be read can still say how large its map is.
  const tooLarge = given === undefined && statedSizeFault(beginningOf(path));
  if (tooLarge) return { kind: 'a map that is too large', advice: tooLarge, canImport: false };
  const text = given ?? micromouseRows(path) ?? readStoredText(path);
  if (readMapText(text).hasSizeLine || isMazerMap(text) || hasWrongRowCount(text)) return undefined;
  const maze = attempt(() => readTextMaze(text));
  if (maze instanceof InputError)
    return maze instanceof AmbiguousMaze ? importable('a maze in other characters') : undefined;
  const sizeLine = `size ${sizeText(maze.board)}`;
  const lacksOnlySize = checkMap(`${sizeLine}\n${text}`).problems.length === 0;
  const advice = `this is ${maze.kind}; put "${sizeLine}" on a line above it, or run: ${importCommand(path)}`;
  return { ...importable(maze.kind), ...(lacksOnlySize && { advice }) };
}

/**
 * Tells another program's maze from a Mazer map with mistakes. It gives nothing for those, for a file that is no maze,
 * and for one that cannot be read. `text` is the file's, if it has been read already.
 */
export function recogniseMaze(path: string, text?: string): ForeignMaze | undefined {
  const maze = attempt(() => foreignMaze(path, text));
  return maze instanceof InputError ? undefined : maze;
}

/** For a Mazer map with rows missing or to spare: what to say after its error. They may be a slip, or may be meant. */
export function resizeOffer(path: string, text?: string): string | undefined {
  const isOffered = attempt(() => hasWrongRowCount(text ?? readStoredText(path)));
  return isOffered === true ? `if its size is meant, make a map of it with: ${importCommand(path)}` : undefined;
}

function readOrNameFormat(text: string, clues: Clues): SourceMaze {
  const maze = attempt(() => readTextMaze(text, clues));
  const wrapper = maze instanceof NotAMaze && formatWrapping(text);
  if (maze instanceof InputError) throw wrapper ? new InputError(refusalOf(wrapper)) : maze;
  return maze;
}

/** Reads a file once, and gives the way to find its maze under any clues. */
export async function openMaze(path: string, read = readText): Promise<(clues: Clues) => SourceMaze> {
  const refuseOther = (beginning: string) => {
    const other = formatBeginning(beginning);
    if (other) throw new InputError(refusalOf(other), { file: displayName(path) });
  };
  const isFile = path !== STANDARD_STREAM;
  if (!isFile || pictureFormatOf(path) === undefined) {
    if (isFile) refuseOther(beginningOf(path));
    const text = (isFile && micromouseRows(path)) || read(path);
    refuseOther(text.slice(0, 1024));
    return (clues) => readOrNameFormat(text, clues);
  }
  const picture = await inPictureProcess<DecodedPicture>(path, { path });
  return (clues) => readPictureMaze(picture, clues);
}
