import { type Command, InvalidArgumentError, Option } from 'commander';
import { attempt, InputError } from '../core/input-error';
import { describeRange, isInRange, type NumberRange } from '../core/numbers';
import { alternatives } from '../core/text';
import { DIFFICULTIES, SPEEDS } from '../mazer/rules/rules';
import { loadSetup, type Setup } from '../store/config/load';
import { kindOfPath } from '../system/read-text';
import { supportsUnicode } from '../ui/terminal/abilities';

/** The closing lines of a command's help. */
export const examples = (...lines: string[]): string =>
  `\n${lines.length === 1 ? 'Example' : 'Examples'}:\n${lines.map((line) => `  ${line}`).join('\n')}`;

/** Reads a flag that takes one of some words, in any letter case. */
export function choice(flags: string, description: string, words: readonly string[]): Option {
  return new Option(flags, `${description}: ${alternatives(words)}`).argParser((text) => {
    const word = text.toLowerCase();
    if (words.includes(word)) return word;
    throw new InvalidArgumentError(`Use ${alternatives(words)}.`);
  });
}

/** Reads a flag that takes a whole number, such as `1500000`, `1,500,000` or `1.5e6`. */
export const wholeNumber =
  (range: NumberRange) =>
  (text: string): number => {
    const digits = /^\d{1,3}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, '') : text;
    const value = /^\d+((\.\d+)?e\d+)?$/i.test(digits) ? Number(digits) : undefined;
    if (isInRange(value, range)) return value;
    throw new InvalidArgumentError(`Use ${describeRange(range)}.`);
  };

/** Reads a flag with one of our own readers, whose refusal is then wrong usage. */
export const readWith =
  <Value>(read: (text: string) => Value) =>
  (text: string): Value => {
    const value = attempt(() => read(text));
    if (value instanceof InputError) throw new InvalidArgumentError(value.reason);
    return value;
  };

export const MOST_GAMES = 1e12;

export const difficultyOption = (): Option => choice('--difficulty <difficulty>', 'the difficulty', DIFFICULTIES);

export const speedOption = (): Option => choice('--speed <speed>', 'the speed', SPEEDS);

export const seedOption = (): Option => new Option('--seed <seed>', 'any text; without it, one is chosen and shown');

export const gameOption = (): Option =>
  new Option('--game <number>', "which of the seed's games")
    .argParser(wholeNumber({ least: 0, most: MOST_GAMES }))
    .default(0);

/** The player's folders and settings, with this command's flags on top. */
export const setupOf = (command: Command): Setup => loadSetup(command.optsWithGlobals());

/** Whether a command without a screen may print more than ASCII. Such a command works even if the config is wrong. */
export function headlessUnicode(command: Command): boolean {
  const setup = attempt(() => setupOf(command));
  const isSupported = supportsUnicode(process.env, process.platform === 'win32');
  return isSupported && (setup instanceof InputError || !setup.config.ascii);
}

/** For a command with `--force`. */
export function refuseToReplace(file: string, force = false): void {
  if (force || kindOfPath(file) !== 'file') return;
  throw new InputError('this file exists; choose another name, or add --force to replace it', { file });
}
