import { parse, TomlError } from 'smol-toml';
import * as v from 'valibot';
import { InputError } from '../../core/input-error';
import { isRecord } from '../../core/json';
import { describeRange, isInRange, type NumberRange } from '../../core/numbers';
import { alternatives, nearestWord, printable, quoted } from '../../core/text';
import { DIFFICULTIES, RULE_RANGES, SPEEDS } from '../../mazer/rules/rules';

export const THEME_NAMES = ['default', 'light', 'colour-blind', 'terminal', 'monochrome'] as const;

export const KEY_ACTIONS = [
  'up',
  'down',
  'left',
  'right',
  'stop',
  'dash',
  'pause',
  'restart',
  'ghost',
  'help',
] as const;
export type KeyAction = (typeof KEY_ACTIONS)[number];
export type KeyBindings = Readonly<Record<KeyAction, readonly string[]>>;

export const SNAKE_LENGTHS = { least: 1, most: 40 };

export interface Config extends Settings {
  readonly keys: KeyBindings;
}

/** What one file sets. */
export interface ConfigLayer {
  readonly settings: Partial<Settings>;
  readonly keys: Partial<KeyBindings>;
}

type Refuse = (key: string, reason: string) => InputError;

const NAMED_KEYS = 'up down left right space enter tab backspace delete insert home end pageup pagedown'.split(' ');
const SPELLINGS = new Map([
  ['color-blind', 'colour-blind'],
  ['colorblind', 'colour-blind'],
  ['colourblind', 'colour-blind'],
  ['colour-blind-safe', 'colour-blind'],
  ['color-blind-safe', 'colour-blind'],
  ['mono', 'monochrome'],
]);

// Each schema's message says what to use instead.
function oneOf<Word extends string>(words: readonly Word[]) {
  const respelt = v.transform((word: string) => SPELLINGS.get(word) ?? word);
  const schema = v.pipe(v.string(), v.trim(), v.toLowerCase(), respelt, v.picklist(words));
  return v.message(schema, alternatives(words.map((word) => `"${word}"`)));
}

const numberIn = (range: NumberRange) =>
  v.custom<number>((value) => isInRange(value, range), `${describeRange(range)}, without quotes`);

const textFor = (what: string) => v.message(v.pipe(v.string(), v.nonEmpty()), `${what} in quotes`);

const SWITCH = v.boolean('true or false');

const SETTINGS = v.object({
  map: textFor('a name or path'),
  speed: oneOf(SPEEDS),
  difficulty: oneOf(DIFFICULTIES),
  lives: v.optional(numberIn(RULE_RANGES.lives)),
  decay: v.optional(numberIn(RULE_RANGES.decay)),
  starting_score: numberIn(RULE_RANGES.startingScore),
  food_bonus: numberIn(RULE_RANGES.foodBonus),
  snake_length: numberIn(SNAKE_LENGTHS),
  ghost: SWITCH,
  theme: oneOf(THEME_NAMES),
  ascii: SWITCH,
  sound: SWITCH,
  /** As it was written. `Home.club` is its whole path. */
  club: v.optional(textFor('the path of a folder')),
});
const SETTING_NAMES = Object.keys(SETTINGS.entries);

/** The top-level settings, under the names that they have in the file. */
export type Settings = Readonly<v.InferOutput<typeof SETTINGS>>;

const CURLY_QUOTE = /[=,[]\s*[“”„«‘’]|[“”»‘’]\s*(,|]|$)/;
const CURLY_REASON = 'these are curly quotes, as a word processor types them; use straight ones (")';
const BACKSLASH_REASON = 'a backslash in double quotes begins an escape; write the path with / or in single quotes';

/** A line up to the # that begins its comment. One inside quotes begins none. */
const withoutComment = (line: string): string => /^(?:"(?:[^"\\]|\\.)*"|'[^']*'|[^#])*/.exec(line)?.[0] ?? line;

/**
 * Whether a path in double quotes has a backslash that TOML took for an escape, as in "maps\test.txt", "D:\everyone" or
 * "games\x64". Only `\\`, `\"` and a printable `\u` that follows no drive letter can be meant as escapes.
 */
function hasAccidentalEscape(value: string, line: string): boolean {
  const literal = /^[^=]*=\s*(".*)/.exec(withoutComment(line))?.[1].replace(/\\[\\"]/g, '');
  return literal !== undefined && (/\p{Cc}/u.test(value) || /\\x|^"+[a-z]:\\/i.test(literal));
}

function parseToml(text: string, file: string): Record<string, unknown> {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n')[0].replace('Invalid TOML document: ', '');
    const line = withoutComment(text.split('\n')[error.line - 1] ?? '');
    const usual = `this is not valid TOML (${cause}); write settings such as speed = "fast" or lives = 3`;
    const reason = CURLY_QUOTE.test(line) ? CURLY_REASON : /"[^"]*\\/.test(line) ? BACKSLASH_REASON : usual;
    throw new InputError(reason, { file, line: error.line, column: error.column });
  }
}

const shown = (value: unknown): string =>
  typeof value === 'string' ? quoted(value) : typeof value === 'object' ? 'a list or table' : String(value);

function readKeyName(value: unknown, action: string, refuse: Refuse): string {
  const name = value === ' ' ? 'space' : typeof value === 'string' ? value.toLowerCase() : '';
  if (NAMED_KEYS.includes(name) || ([...name].length === 1 && name > ' ' && printable(name) === name)) return name;
  throw refuse(action, `${shown(value)} is not a key; use one character in quotes, or ${alternatives(NAMED_KEYS)}`);
}

function readKeys(table: unknown, refuse: Refuse): Partial<KeyBindings> {
  if (!isRecord(table)) throw refuse('keys', 'keys is a table; write [keys], and under it lines such as up = "w"');
  const bindings: Partial<Record<KeyAction, string[]>> = {};
  for (const [name, value] of Object.entries(table)) {
    const action = KEY_ACTIONS.find((known) => known === name);
    if (!action && SETTING_NAMES.includes(name)) throw refuse(name, `${name} is not a key; move it above [keys]`);
    if (!action) throw refuse(name, `unknown key ${quoted(name)}; did you mean "${nearestWord(name, KEY_ACTIONS)}"?`);
    const keys = [value].flat().map((key) => readKeyName(key, action, refuse));
    for (const [other, taken] of Object.entries(bindings)) {
      const shared = keys.find((key) => taken.includes(key));
      if (shared) throw refuse(action, `${quoted(shared)} is bound to both ${other} and ${action}; choose one`);
    }
    bindings[action] = keys;
  }
  return bindings;
}

/** The line that sets a key, from 0, looking from line `from` on; -1 if there is none. */
export function lineOfKey(lines: readonly string[], key: string, from = 0): number {
  const keyOn = (line: string) =>
    withoutComment(line)
      .split('=')[0]
      .replace(/[\s"'[\]]/g, '');
  return lines.findIndex((line, index) => index >= from && keyOn(line).split('.').includes(key.replace(/\s/g, '')));
}

export function parseConfig(text: string, file: string): ConfigLayer {
  const lines = text.split('\n');
  const refuseFrom =
    (from: number): Refuse =>
    (key, reason) =>
      new InputError(reason, { file, line: Math.max(from, lineOfKey(lines, key, from), 0) + 1 });
  const refuse = refuseFrom(0);

  const { keys = {}, ...others } = parseToml(text, file);
  const settings = Object.entries(others).map(([name, value]) => {
    if (!SETTING_NAMES.includes(name)) {
      const meant = KEY_ACTIONS.some((action) => action === name) ? `keys.${name}` : undefined;
      const nearest = meant ?? nearestWord(name, [...SETTING_NAMES, 'keys']);
      throw refuse(name, `unknown key ${quoted(name)}; did you mean "${nearest}"?`);
    }
    if (typeof value === 'string' && hasAccidentalEscape(value, lines[lineOfKey(lines, name)] ?? '')) {
      throw refuse(name, BACKSLASH_REASON);
    }
    const { output, issues } = v.safeParse(SETTINGS.entries[name as keyof Settings], value);
    if (issues) throw refuse(name, `${name} is ${shown(value)}; use ${issues[0].message}`);
    return [name, output];
  });
  return { settings: Object.fromEntries(settings), keys: readKeys(keys, refuseFrom(lineOfKey(lines, 'keys'))) };
}
