import { characterOf, NUMBER } from './cell-words';
import { unbracketed } from './rows';

// A tile map numbers its tiles freely, but a mark is one character. So each number that has none is given a letter.

/** None of these means anything in a maze. */
const LETTERS = 'HJKLNQRUYZhjknqruyz';
const LEAST_CELLS_IN_A_ROW = 5;
const LEAST_ROWS = 3;
/** Fewer than this are slips, or a heading. */
const LEAST_SHARE = 0.05;

const numbersIn = (line: string): string[] => {
  const tokens = unbracketed(line.replaceAll('"', '').replaceAll('\u2212', '-'))
    .split(/[\s,;]+/)
    .filter((token) => token !== '');
  return tokens.length >= LEAST_CELLS_IN_A_ROW && tokens.every((token) => NUMBER.test(token)) ? tokens : [];
};

/** The text with a letter for each large number in its rows, and the key to them. `undefined` if it needs none. */
export function withLettersForNumbers(text: string): { text: string; key: string } | undefined {
  const lines = text.split('\n');
  const rows = lines.map((line) => (/\d[\d.]/.test(line) ? numbersIn(line) : []));
  const large = rows.flat().filter((token) => characterOf(token) === undefined);
  const numbers = [...new Set(large.map(Number))].sort((a, b) => a - b);
  const isTileMap =
    rows.filter((row) => row.some((token) => characterOf(token) === undefined)).length >= LEAST_ROWS &&
    large.length >= Math.max(LEAST_SHARE * rows.flat().length, 4 * numbers.length);
  if (!isTileMap || numbers.length > LETTERS.length) return undefined;
  const cellOf = (token: string) =>
    characterOf(token) === undefined ? LETTERS[numbers.indexOf(Number(token))] : token;
  return {
    text: lines.map((line, index) => (rows[index].length > 0 ? rows[index].map(cellOf).join(',') : line)).join('\n'),
    key: numbers.map((number, index) => `${LETTERS[index]} for ${number}`).join(', '),
  };
}
