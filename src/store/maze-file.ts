import { Board } from '../core/board';
import { attempt, InputError } from '../core/input-error';
import { checkMap } from '../mazer/map/check';
import { type ImportRequest, importMaze, type MazeImport } from '../mazer/map/import/import-maze';
import { type Clues, NotAMaze, type SourceMaze } from '../mazer/map/import/source-maze';
import { rowsOfMicromouseTable } from '../mazer/map/import/text/cell-walls';
import { isMeantAsMap } from '../mazer/map/import/text/families';
import { pageOf } from '../mazer/map/import/text/page';
import { readTextMaze } from '../mazer/map/import/text/read-text';
import { hasWrongRowCount, readMapText, statedSizeFault } from '../mazer/map/map-text';
import { MAP_WIDTH, sizeText } from '../mazer/rules/map';
import { beginningOf, pictureFormatOf } from '../system/picture-format';
import { inPictureProcess } from '../system/picture-process';
import { commandLine } from '../system/process/shell-words';
import { displayName, readStoredText, readText, STANDARD_STREAM } from '../system/read-text';
import { isReplay } from './library';

/** A format that may hold a maze, but that we do not read: how it begins, what it is, and what to do. */
type OtherFormat = readonly [signature: RegExp, kind: string, remedy: string];

const AS_PNG = 'save it as a PNG, or take a screenshot of it, and import that';
const AS_ROWS = 'save its rows as plain text, CSV or a JSON array, and import that';

/** Each is known by how its file begins, a character a byte. */
const SIGNED: readonly OtherFormat[] = [
  [/^[^#|+]{0,3}\s*(<[?!][\s\S]*)?<svg[\s>]/, 'an SVG drawing', AS_PNG],
  [/^%PDF-/, 'a PDF', AS_PNG],
  [/^%!PS/, 'a PostScript drawing', AS_PNG],
  [/^RIFF.{4}WEBP/s, 'a WebP picture', AS_PNG],
  [/^(II\*\0|MM\0\*)/, 'a TIFF picture', AS_PNG],
  [/^.{4}ftyp(hei|mif|avi)/s, 'a HEIC or AVIF picture', AS_PNG],
  [/^8BPS/, 'a Photoshop picture', AS_PNG],
  [/^gimp xcf/, 'a GIMP picture', AS_PNG],
  [/^P[2-6]\s+(#.*\s+)*\d+\s+\d+\s/, 'a Netpbm picture', AS_PNG],
  [/^\s*\d+\s+SECTION\s/, 'a DXF drawing', AS_PNG],
  [
    /^PK[^ -~]{2}[\s\S]*(Content_Types|opendocument)/,
    'a spreadsheet or a document',
    'save it as CSV or plain text, and import that',
  ],
  [/^(PK[^ -~]{2}|.\x8b)/, 'a compressed archive', 'unpack it, and import the maze that is in it'],
  [/^\x93NUMPY/, 'a NumPy array', 'write it out with numpy.savetxt, and import that'],
];

/** The lines of these may pass for a drawing, though for none that we are sure of. */
const LIKE_DRAWINGS: readonly OtherFormat[] = [
  [
    /^\s*(<!doctype html|<html)/i,
    'a web page',
    'copy the maze into a text file, or take a screenshot of it, and import that',
  ],
  [/^\s*<(\?xml|map\s)/, 'an XML file', AS_ROWS],
  [/^(?:(?=.{0,40}[/\\])[ /\\_|]{8,}\n){5}/m, 'a drawing with slanting lines', AS_PNG],
];

const JSON_TEXT: OtherFormat = [
  /^\s*(\{\s*"|\[\s*[[{"\d])[\s\S]*[\]}]\s*$/,
  'JSON with no array of rows that makes a maze',
  AS_ROWS,
];

const formatOf = (text: string, among = SIGNED): OtherFormat | undefined =>
  among.find(([signature]) => signature.test(text));

const refusalOf = ([, kind, remedy]: OtherFormat): string => `this is ${kind}, which Mazer does not read; ${remedy}`;

/** A maze that another program, or a person, drew in some other way than ours. */
export interface ForeignMaze {
  /** With its article: `a Sokoban puzzle`. */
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

/** Some formats may have a drawing among their words, so they are named only if none is found, or none is sure. */
function readOrNameFormat(text: string, clues: Clues): SourceMaze | InputError {
  const maze = attempt(() => readTextMaze(text, clues));
  const wrapper =
    maze instanceof InputError
      ? maze instanceof NotAMaze && formatOf(text, [...LIKE_DRAWINGS, JSON_TEXT])
      : maze.questions.length > 0 && formatOf(text, LIKE_DRAWINGS);
  return wrapper ? new InputError(refusalOf(wrapper)) : maze;
}

/** Whether a text is a Mazer map, perhaps with mistakes, and so not something to import. */
function isMazerMap(text: string): boolean {
  const lines = text.split('\n').filter((line) => line.trim() !== '' || line.length >= MAP_WIDTH);
  const blocks = pageOf(text).blocks.map(({ rows }) => rows);
  return [lines, blocks.flat(), ...blocks].some(isMeantAsMap);
}

function foreignMaze(path: string, given: string | undefined): ForeignMaze | undefined {
  const importable = (kind: string) => ({
    kind,
    advice: `this is ${kind}; make a map of it with: ${importCommand(path)}`,
    canImport: true,
  });
  const picture = given === undefined && pictureFormatOf(path);
  if (picture) return importable(`a ${picture} picture`);
  const other = formatOf(given?.slice(0, 1024) ?? beginningOf(path));
  if (other) return { kind: other[1], advice: refusalOf(other), canImport: false };
  // A file too long to be read can still say how large its map is.
  const tooLarge = given === undefined && statedSizeFault(beginningOf(path));
  if (tooLarge) return { kind: 'a map that is too large', advice: tooLarge, canImport: false };
  const text = given ?? micromouseRows(path) ?? readStoredText(path);
  if (isReplay(text) || readMapText(text).hasSizeLine || isMazerMap(text) || hasWrongRowCount(text)) return undefined;
  const maze = readOrNameFormat(text, {});
  if (maze instanceof InputError) return undefined;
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

async function importPicture(path: string, request: ImportRequest, signal?: AbortSignal): Promise<MazeImport> {
  const made = await inPictureProcess<MazeImport>(path, { ...request, path }, signal);
  // A board that has come from another process has its cells, and no methods.
  for (const board of [made.maze.board, made.maze.drawing.board, made.maze.fine?.board, made.conversion?.board])
    if (board) Object.setPrototypeOf(board, Board.prototype);
  return made;
}

export type Importer = (request: ImportRequest, signal?: AbortSignal) => Promise<MazeImport>;

/** Gives the way to import a file under any clues. A text is read only once, since it may be a pipe. */
export function openMaze(path: string, read = readText): Importer {
  const refuseOther = (beginning: string) => {
    const other = formatOf(beginning);
    if (other) throw new InputError(refusalOf(other), { file: displayName(path) });
  };
  const isFile = path !== STANDARD_STREAM;
  if (isFile && pictureFormatOf(path)) return (request, signal) => importPicture(path, request, signal);
  if (isFile) refuseOther(beginningOf(path));
  const text = (isFile && micromouseRows(path)) || read(path);
  refuseOther(text.slice(0, 1024));
  return async (request) => {
    const maze = readOrNameFormat(text, request);
    if (maze instanceof InputError) throw new InputError(maze.reason, { file: displayName(path) });
    return importMaze(maze, request);
  };
}
