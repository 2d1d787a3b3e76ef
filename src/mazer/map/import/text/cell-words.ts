export const NUMBER = /^(-?\d+(\.\d*(e[-+]\d+)?)?|0x[\da-f]+)$/i;

const WORDS: readonly (readonly [RegExp, string])[] = [
  [/^true$/i, '1'],
  [/^false$/i, '0'],
  [/^(wall|block(ed)?|obstacle)$/i, '#'],
  [/^(floor|path|passage|open|empty|free|space)$/i, '.'],
  [/^(start|entrance|entry|player)$/i, 'S'],
  [/^(end|exit|goal|finish|food)$/i, 'E'],
];

/** The one character that stands for a cell written as data. 10 to 15 are hexadecimal digits, and 255 is a picture's 1. */
export function characterOf(token: string): string | undefined {
  const bare = token.trim().replace(/^(["'])(.*)\1$/, '$2');
  if ([...bare].length <= 1) return bare || ' ';
  if (!NUMBER.test(bare)) return WORDS.find(([word]) => word.test(bare))?.[1];
  const value = Number(bare);
  if (!Number.isInteger(value)) return undefined;
  if (value === -1) return '-';
  return value === 255 ? '1' : value >= 0 && value < 16 ? value.toString(16).toUpperCase() : undefined;
}
