import { delimiter, isAbsolute, join, normalize, sep } from 'node:path';
import { InputError } from '../core/input-error';
import { errorCode } from '../system/file-error';
import { kindOfPath, STANDARD_STREAM } from '../system/read-text';
import { absolutePath } from '../system/typed-path';

/** The names under which a program finds its world and leaves its log, from the folder that it runs in. */
export interface FileNames {
  readonly world: string;
  readonly log: string;
}

/** An IDE runs a program in a folder below its files, so one `..` is allowed for. */
export function staysInRunFolder(name: string): boolean {
  const parts = normalize(name).split(sep);
  return !isAbsolute(name) && parts[1] !== '..' && !['', '.', '..'].includes(parts.at(-1) ?? '');
}

export const withNames = (text: string, names: FileNames): string =>
  text.replace(/\{(world|log)\}/g, (_, name: keyof FileNames) => names[name]);

const isInstalled = (name: string): boolean =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => isAbsolute(folder) && isProgram(join(folder, name)));

const isProgram = (path: string): boolean =>
  kindOfPath(path) === 'file' || (process.platform === 'win32' && kindOfPath(`${path}.exe`) === 'file');

function programPath(word: string): string {
  const isPath = /[/\\]/.test(word) || (!isInstalled(word) && isProgram(word));
  return isPath ? absolutePath(word) : word;
}

/**
 * The words to run in a fresh folder, from those that the user typed in theirs. A word that looks like a path and names
 * something there is made absolute. A bare word is not: `mario` may be a subcommand, beside a file of that name.
 */
export function commandFor([program, ...words]: readonly string[], names: FileNames): string[] {
  const ours = [names.world, names.log].filter((name) => name !== STANDARD_STREAM);
  const isOurs = (word: string) => ours.some((name) => normalize(name) === normalize(word));
  const isPathHere = (word: string) => /[./\\]/.test(word) && !isOurs(word) && kindOfPath(word) !== 'nothing';
  const filled = words.map((word) => (isPathHere(word) ? absolutePath(word) : withNames(word, names)));
  const namesFiles = words.some((word) => /\{(world|log)\}/.test(word) || isOurs(word));
  return [programPath(program), ...filled, ...(namesFiles ? [] : ours)];
}

function adviceFor(code: string | undefined, program: string): string | undefined {
  if (/\.(c|cc|cpp|cxx|java|rs|go)$/i.test(program)) return 'this is source code; compile it, and name the program';
  if (code === 'ENOENT' && /\s/.test(program) && kindOfPath(program) === 'nothing') {
    return 'no such program; no shell reads the command, so do not put it in quotes';
  }
  if (code === 'ENOENT') return 'no such program, or no such interpreter on its first line; check the name';
  if (code === 'EINVAL' || code === 'EFTYPE' || code === 'ENOEXEC' || code === 'EACCES') {
    return 'it is not an executable; put what runs it first, as in "python3 mario.py"';
  }
  return undefined;
}

/** Why a program could not be started, in the user's terms. Any other error is given back as it is. */
export function startError(error: unknown, program: string): unknown {
  if (!(error as NodeJS.ErrnoException).syscall?.startsWith('spawn')) return error;
  const advice = adviceFor(errorCode(error), program) ?? (error as Error).message;
  return new InputError(`cannot run: ${advice}`, { file: program });
}
