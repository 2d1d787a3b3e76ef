import { CONTROL_CHARACTERS } from '../../core/text';

export const TABLE_SIZE = 10;
export const LONGEST_NAME = 60;

export interface ScoreEntry {
  readonly score: number;
  readonly name: string;
}

export interface ScoreTable {
  /** Highest first, ten at most. */
  readonly entries: readonly ScoreEntry[];
  /** Lines that are not a score and a name. They are written back as they were. */
  readonly unreadable: readonly { readonly line: number; readonly text: string }[];
}

const ENTRY = /^(\d{1,15}|\d{1,3}(?:,\d{3}){1,4})\s+(\S.*)$/s;

/** Highest first. Only a strictly higher score moves up, so on a tie the older entry stays ahead. */
export function bubbleSort(entries: readonly ScoreEntry[]): ScoreEntry[] {
  const sorted = [...entries];
  for (let settled = 0, swapped = true; swapped; settled++) {
    swapped = false;
    for (let index = sorted.length - 1; index > settled; index--) {
      if (sorted[index].score <= sorted[index - 1].score) continue;
      [sorted[index - 1], sorted[index]] = [sorted[index], sorted[index - 1]];
      swapped = true;
    }
  }
  return sorted;
}

const topTenWith = (entries: readonly ScoreEntry[], entry: ScoreEntry): ScoreEntry[] =>
  bubbleSort([...entries, entry]).slice(0, TABLE_SIZE);

export const withEntry = (table: ScoreTable, entry: ScoreEntry): ScoreTable => ({
  ...table,
  entries: topTenWith(table.entries, entry),
});

/** The rank that a new score would take, from 1, if it makes the table. */
export function rankOf(score: number, { entries }: ScoreTable): number | undefined {
  const rank = entries.filter((entry) => entry.score >= score).length + 1;
  return score > 0 && rank <= TABLE_SIZE ? rank : undefined;
}

/** One line's worth of name: no control characters, and single spaces. */
export const tidyName = (name: string): string =>
  name.replace(/\s/g, ' ').replace(CONTROL_CHARACTERS, '').replace(/ +/g, ' ').trim();

export function parseScores(text: string): ScoreTable {
  let entries: ScoreEntry[] = [];
  const unreadable: ScoreTable['unreadable'][number][] = [];
  for (const [index, line] of text.split('\n').entries()) {
    const match = ENTRY.exec(line.trim());
    if (match) {
      // Sorting ten at a time keeps a very long file from taking quadratic time.
      entries = topTenWith(entries, {
        score: Number(match[1].replaceAll(',', '')),
        name: match[2].replace(/\s+/g, ' '),
      });
    } else if (line.trim() !== '') {
      unreadable.push({ line: index + 1, text: line });
    }
  }
  return { entries, unreadable };
}

export function formatScores({ entries, unreadable }: ScoreTable): string {
  const lines = entries.map(({ score, name }) => `${String(score).padEnd(4)} ${name}`);
  return [...lines, ...unreadable.map(({ text }) => text)].map((line) => `${line}\n`).join('');
}
