import { closest } from 'fastest-levenshtein';

/** Characters that act on a terminal instead of showing in it: controls, line separators and direction overrides. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
export const CONTROL_CHARACTERS = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Spells out control characters, so that a user's text stays text. */
export function printable(text: string): string {
  return text.replace(CONTROL_CHARACTERS, (character) => {
    const hex = character.charCodeAt(0).toString(16);
    return hex.length > 2 ? `\\u${hex.padStart(4, '0')}` : `\\x${hex.padStart(2, '0')}`;
  });
}

/** A piece of the user's input, cut short enough to stand in a message. */
export function quoted(text: string, most = 40): string {
  const characters = [...text.slice(0, most * 2 + 1)];
  return `"${characters.slice(0, most).join('')}${characters.length > most ? '...' : ''}"`;
}

/** `1234567` as `1,234,567`. Written out because loading `Intl` slows start-up. */
export function grouped(value: number): string {
  return String(value).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** `1 move`, `2 moves`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** `1st`, `12th`. */
export const ordinal = (rank: number): string =>
  `${rank}${(Math.floor(rank / 10) % 10 !== 1 && ['st', 'nd', 'rd'][(rank % 10) - 1]) || 'th'}`;

/** `a, b and c`. */
export function listed(words: readonly string[], conjunction = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** `a, b or c`. */
export const alternatives = (words: readonly string[]): string => listed(words, 'or');

export const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

/** The known word that a mistyped one most likely stands for. */
export function nearestWord(word: string, known: readonly string[]): string {
  const typed = word.toLowerCase().slice(0, 100);
  return known.find((one) => typed.length > 2 && (one.includes(typed) || typed.endsWith(one))) ?? closest(typed, known);
}
