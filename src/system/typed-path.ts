import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt, InputError } from '../core/input-error';
import { errorCode, failureCode } from './file-error';
import { homeFolder, listFolder } from './folders';
import { kindOfPath } from './read-text';

/** What the meaning of a path depends on, so that a test can stand in for another system. */
export interface PathPlatform {
  readonly isWindows: boolean;
  readonly home: string | undefined;
  exists(path: string): boolean;
}

const thisPlatform = (): PathPlatform => ({
  isWindows: process.platform === 'win32',
  home: homeFolder(),
  exists: existsSync,
});

/** Does for `~` what a shell would, for paths that did not come through one. */
export const expandHome = (path: string, { isWindows, home } = thisPlatform()): string =>
  path.replace(isWindows ? /^~(?=$|[/\\])/ : /^~(?=$|\/)/, (tilde) => home ?? tilde);

/** A path with the home folder as `~`, to save room on the screen. */
export function shortPath(path: string, { isWindows, home = '' } = thisPlatform()): string {
  const separator = isWindows ? '\\' : '/';
  return home.length > 1 && (path + separator).startsWith(home + separator) ? `~${path.slice(home.length)}` : path;
}

/** Where the last part of a path begins. It is 0 for a bare name. */
export const nameStart = (path: string, { isWindows } = thisPlatform()): number =>
  Math.max(path.lastIndexOf('/'), isWindows ? path.lastIndexOf('\\') : -1) + 1;

/** As cmd and PowerShell quote. An editor's terminal puts PowerShell's `&` first. */
function unquotedOnWindows(text: string): string {
  const [, single, double] = /^(?:& +)?(?:'(.*)'|"(.*)")$/.exec(text) ?? [];
  return single?.replaceAll("''", "'") ?? double ?? text;
}

/** As a POSIX shell quotes. A quote within a name that is not itself quoted, as in `Bob's`, is only a letter. */
function unquotedOnPosix(text: string): string {
  if (!/^(~\/)?["']/.test(text)) return text.replace(/\\([^\p{L}\p{N}])/gu, '$1');
  return text.replace(
    /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gu,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? double?.replace(/\\(["$`\\])/g, '$1') ?? escaped ?? '',
  );
}

function pathOfFileUrl(url: string, { isWindows }: PathPlatform): string {
  // Some desktops name this machine in the URL. A % that starts no escape is itself, and so are # and ?.
  const local = isWindows ? url : url.replace(/^file:\/\/[^/]*/i, 'file://');
  try {
    return fileURLToPath(local.replace(/%(?![\da-f]{2})|[#?]/gi, encodeURIComponent), { windows: isWindows });
  } catch (error) {
    // Half a URL, as it is being typed, names no file yet.
    if (error instanceof URIError || errorCode(error)?.startsWith('ERR_INVALID_')) return url;
    throw error;
  }
}

/**
 * The path that was typed, pasted or dragged into a field, where no shell has read it: with `~`, in quotes, with
 * backslashes before its spaces, or as a `file://` URL. A file whose name really is the text comes first.
 */
export function typedPath(typed: string, platform = thisPlatform()): string {
  const text = typed.trim();
  const literal = expandHome(text, platform);
  if (platform.exists(literal)) return literal;
  const bare = platform.isWindows ? unquotedOnWindows(text) : unquotedOnPosix(text);
  return /^file:\//i.test(bare) ? pathOfFileUrl(bare, platform) : expandHome(bare, platform);
}

/** Nothing can be made here, so a relative path cannot come to name a file that the user did not mean. */
const DEAD_END = '/dev/fd';
let hasLeft = false;

/** The current folder, or `undefined` if it has been deleted. */
export function currentFolder(): string | undefined {
  // The system is asked, since Node remembers the folder's name.
  return hasLeft || failureCode(() => realpathSync.native('.')) === 'ENOENT' ? undefined : process.cwd();
}

/** Node cannot start a thread in a folder that has been deleted. */
export function leaveDeletedFolder(): void {
  if (currentFolder() !== undefined) return;
  hasLeft = true;
  process.chdir(DEAD_END);
}

/** Like `resolve`, but with a clear error if the path depends on a current folder that has been deleted. */
export function absolutePath(path: string): string {
  if (isAbsolute(path) || currentFolder() !== undefined) return resolve(path);
  throw new InputError('the current folder has been deleted; give a whole path', { file: path });
}

/** The paths that begin with `start` and go on as `parts` say: names, which may hold wildcards, and separators. */
function matchesOf(start: string, [part, ...rest]: readonly string[]): string[] {
  if (part === undefined) return kindOfPath(start) === 'nothing' ? [] : [start];
  if (!/[*?]/.test(part)) return matchesOf(start + part, rest);
  // Brackets are common in file names, as in "log (2).txt", and are not patterns here.
  const source = part.replace(/[$()*+.?[\\\]^{|}]/g, (sign) => ({ '*': '.*', '?': '.' })[sign] ?? `\\${sign}`);
  const pattern = new RegExp(`^${source}$`, process.platform === 'win32' ? 'isu' : 'su');
  const names = attempt(() => listFolder(start || '.'));
  if (names instanceof InputError) return [];
  return names.filter((name) => pattern.test(name)).flatMap((name) => matchesOf(start + name, rest));
}

/**
 * Expands `*` and `?`, which cmd and PowerShell do not. A path that exists is left alone, and so is one that matches
 * nothing, so that reading it says what is missing. Glob libraries take every folder in OneDrive for a link.
 */
export function expandWildcards(path: string): string[] {
  if (kindOfPath(path) !== 'nothing') return [path];
  const matches = matchesOf('', path.split(process.platform === 'win32' ? /([/\\])/ : /(\/)/));
  return matches.length > 0 ? matches : [path];
}
