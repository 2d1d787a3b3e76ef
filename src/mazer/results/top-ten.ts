// The format of `score.txt`, and the bubble sort that is behind every table.

export const TABLE_SIZE = 10;

export interface ScoreEntry {
  readonly score: number;
  readonly name: string;
}

export interface ScoreTable {
  /** Highest first. There are over ten only if the file was made longer by hand. */
  readonly entries: readonly ScoreEntry[];
  /** Lines that are not a score and a name. They are written back as they were. */
  readonly unreadable: readonly { readonly line: number; readonly text: string }[];
}

const ENTRY = /^(\d{1,15}|\d{1,3}(?:,\d{3}){1,4})\s+(\S.*)$/s;
/** `1 200 Ann` may be 1200 or 1. We never write it, since we pad a short score with more than one space. */
const SPACED_THOUSANDS = /^\d{1,3}[^\S\t]\d{3}(\s|$)/;

/** Below 0 if `one` belongs above `other`. */
type Order<Row> = (one: Row, other: Row) => number;

export const highestFirst: Order<ScoreEntry> = (one, other) => other.score - one.score;

/** Only a strictly better row moves up, so on a tie the older stays ahead. */
export function bubbleSort<Row>(rows: readonly Row[], order: Order<Row>): Row[] {
  const sorted = [...rows];
  for (let settled = 0, swapped = true; swapped; settled++) {
    swapped = false;
    for (let index = sorted.length - 1; index > settled; index--) {
      if (order(sorted[index], sorted[index - 1]) >= 0) continue;
      [sorted[index - 1], sorted[index]] = [sorted[index], sorted[index - 1]];
      swapped = true;
    }
  }
  return sorted;
}

/** The bubble sort finds the top ten. It would take quadratic time over the thousands that may lie below. */
export function sortTable<Row>(rows: readonly Row[], order: Order<Row>): Row[] {
  let top: Row[] = [];
  for (const row of rows) {
    if (top.length < TABLE_SIZE || order(row, top[TABLE_SIZE - 1]) < 0)
      top = bubbleSort([...top, row], order).slice(0, TABLE_SIZE);
  }
  return [...top, ...rows.filter((row) => !top.includes(row)).sort(order)];
}

/** The lowest entry drops off a table of ten or more, so a long one keeps its length. */
export const withEntry = <Entry extends ScoreEntry>(entries: readonly Entry[], entry: Entry): Entry[] =>
  sortTable([...entries, entry], highestFirst).slice(0, Math.max(TABLE_SIZE, entries.length));

/** The rank that a new score would take, from 1, if it makes the table. */
export function rankOf(score: number, entries: readonly { readonly score: number }[]): number | undefined {
  const rank = entries.filter((entry) => entry.score >= score).length + 1;
  return score > 0 && rank <= TABLE_SIZE ? rank : undefined;
}

export function parseScores(text: string): ScoreTable {
  const entries: ScoreEntry[] = [];
  const unreadable: ScoreTable['unreadable'][number][] = [];
  for (const [index, line] of text.split('\n').entries()) {
    const match = SPACED_THOUSANDS.test(line.trim()) ? null : ENTRY.exec(line.trim());
    if (match) entries.push({ score: Number(match[1].replaceAll(',', '')), name: match[2].replace(/\s+/g, ' ') });
    else if (line.trim() !== '') unreadable.push({ line: index + 1, text: line });
  }
  return { entries: sortTable(entries, highestFirst), unreadable };
}

export function formatScores({ entries, unreadable }: ScoreTable): string {
  const lines = entries.map(({ score, name }) => `${String(score).padEnd(4)} ${name}`);
  return [...lines, ...unreadable.map(({ text }) => text)].map((line) => `${line}\n`).join('');
}
