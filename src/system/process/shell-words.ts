import { name } from '../../../package.json';
import { InputError } from '../../core/input-error';
import { printable } from '../../core/text';

/** Whether this is a clone's `npm start`. */
const IS_UNDER_NPM = process.env.npm_lifecycle_event === 'start' && process.env.npm_package_name === name;

/** Npm runs a script in the package's folder, but the user's paths are meant from where they typed. */
export function returnToTypedFolder(): void {
  if (!IS_UNDER_NPM) return;
  process.chdir(process.env.INIT_CWD ?? '.');
  // Otherwise a Mazer that this one starts would change folder too.
  delete process.env.npm_lifecycle_event;
}

/**
 * Npm keeps the flags that no `--` comes before, and PowerShell drops a bare `--`. The command would then run without
 * them, and give another answer. `flags` are all those that we know, such as `--max-size`.
 */
export function refuseFlagsKeptByNpm(flags: readonly string[]): void {
  if (!IS_UNDER_NPM) return;
  const variableOf = (flag: string) => `npm_config_${flag.replace(/^--(no-)?/, '').replaceAll('-', '_')}`;
  const kept = flags.find((flag) => variableOf(flag) in process.env && !process.argv.includes(flag));
  if (!kept) return;
  const remedy = process.platform === 'win32' ? 'npm start "--" ..., with the quotes' : 'npm start -- ...';
  throw new InputError(`mazer: npm kept ${kept} for itself; write ${remedy}`);
}

const SEED = '--seed';
/** For a seed that no quotes would carry through every shell: the bytes of its UTF-8, in hexadecimal. */
const HEX_SEED = '--seed-hex';

const isWindows = (): boolean => process.platform === 'win32';

/** Cmd takes only double quotes. Inside them, it or PowerShell still acts on these. */
const UNQUOTABLE_ON_WINDOWS = /["%!$`^&|<>\u201c-\u201e]|\\$/;
/** Inside single quotes, fish acts on a backslash, and csh on an exclamation mark. */
const UNQUOTABLE_ON_POSIX = /[\\!]/;

/** Empty words get lost in PowerShell, and unusual spaces and invisible marks on the way through a clipboard. */
const survivesPasting = (text: string): boolean =>
  /^[\p{L}\p{N}\p{P}\p{S} ]+$/u.test(text) && !(isWindows() ? UNQUOTABLE_ON_WINDOWS : UNQUOTABLE_ON_POSIX).test(text);

function quotedWord(word: string): string {
  if (/^[\w./:+-][\w./:+=-]*$/.test(word)) return word;
  return isWindows() ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

function seedWords(seed: string): string[] {
  if (seed === '') return [`${SEED}=`];
  if (!survivesPasting(seed)) return [HEX_SEED, Buffer.from(seed).toString('hex')];
  // By itself, a seed such as --config would be taken for the flag.
  return seed.startsWith('-') ? [`${SEED}=${seed}`] : [SEED, seed];
}

/** A command to paste into the user's shell, from its words after `mazer`. Any seed comes through it unchanged. */
export function commandLine(words: readonly string[]): string {
  const at = words.indexOf(SEED);
  const safe = at < 0 ? words : words.toSpliced(at, 2, ...seedWords(words[at + 1]));
  const program = IS_UNDER_NPM ? `npm start ${isWindows() ? '"--"' : '--'}` : 'mazer';
  return printable([program, ...safe.map(quotedWord)].join(' '));
}

/** The program's arguments, with a seed in hexadecimal turned back into `--seed`. */
export function withPlainSeed(words: readonly string[]): string[] {
  const at = words.indexOf(HEX_SEED);
  const belongsToOther = words[at - 1] === SEED || words.slice(0, at).includes('--');
  if (at < 0 || belongsToOther) return [...words];
  const hex = words[at + 1] ?? '';
  if (!/^([\da-f]{2})+$/i.test(hex)) throw new InputError(`mazer: ${HEX_SEED} takes pairs of hexadecimal digits`);
  return words.toSpliced(at, 2, `${SEED}=${Buffer.from(hex, 'hex')}`);
}
