import { attempt, InputError } from '../core/input-error';
import { AmbiguousMaze, type Clues, type SourceMaze } from '../mazer/map/import/source-maze';
import { isMazerMap, readTextMaze } from '../mazer/map/import/text/read-text';
import { pictureFormatOf } from '../system/picture-format';
import { commandLine } from '../system/process/shell-words';
import { readStoredText, readText, STANDARD_STREAM } from '../system/read-text';

/** A maze that another program, or a person, drew in some other way than ours. */
export interface ForeignMaze {
  /** With its article: `a Sokoban pack`. */
  readonly kind: string;
  /** One line that names the kind and the command that converts it. */
  readonly advice: string;
}

function kindOf(path: string, given: string | undefined): string | undefined {
  if (given === undefined && pictureFormatOf(path) === 'PNG') return 'a PNG picture';
  const text = given ?? readStoredText(path);
  if (isMazerMap(text)) return undefined;
  const maze = attempt(() => readTextMaze(text));
  if (maze instanceof InputError) return maze instanceof AmbiguousMaze ? 'a maze in other characters' : undefined;
  return maze.kind;
}

/**
 * Tells another program's maze from a Mazer map with mistakes. It gives nothing for those, for a file that is no maze,
 * and for one that cannot be read. `text` is the file's, if it has been read already.
 */
export function recogniseMaze(path: string, text?: string): ForeignMaze | undefined {
  const kind = attempt(() => kindOf(path, text));
  if (typeof kind !== 'string') return undefined;
  return {
    kind,
    advice: `this is ${kind}; make a 24×80 map of it with: ${commandLine(['map', 'import', path, 'new-map.txt'])}`,
  };
}

/** Reads a file once, and gives the way to find its maze under any clues. The code for pictures is loaded only for one. */
export async function openMaze(path: string, read = readText): Promise<(clues: Clues) => SourceMaze> {
  const format = path === STANDARD_STREAM ? undefined : pictureFormatOf(path);
  if (format === undefined) {
    const text = read(path);
    return (clues) => readTextMaze(text, clues);
  }
  if (format !== 'PNG') throw new InputError(`this is a ${format} picture; save it as a PNG`, { file: path });
  const [{ readPicture }, { readPictureMaze }] = await Promise.all([
    import('../system/picture'),
    import('../mazer/map/import/picture/read-picture'),
  ]);
  const picture = await readPicture(path);
  return (clues) => readPictureMaze(picture, clues);
}
