import { closest } from 'fastest-levenshtein';

/** The known word that a mistyped one most likely stands for. */
export function nearestWord(word: string, known: readonly string[]): string {
  const typed = word.toLowerCase().slice(0, 100);
  return known.find((one) => typed.length > 2 && (one.includes(typed) || typed.endsWith(one))) ?? closest(typed, known);
}
