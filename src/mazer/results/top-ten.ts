export const TABLE_SIZE = 10;

export interface ScoreEntry {
  readonly score: number;
  readonly name: string;
}

export interface ScoreTable {
  /** Highest first, ten at most. */
  readonly entries: readonly ScoreEntry[];
  /** The rest of a table that was made longer by hand, highest first. */
  readonly beyondTen: readonly ScoreEntry[];
  /** Lines that are not a score and a name. They are written back as they were. */
  readonly unreadable: readonly { readonly line: number; readonly text: string }[];
}

const ENTRY = /^(\d{1,15}|\d{1,3}(?:,\d{3}){1,4})\s+(\S.*)$/s;
/** `1 200 Ann` may be 1200 or 1. We never write it, since we pad a short score with more than one space. */
const SPACED_THOUSANDS = /^\d{1,3}[^\S\t]\d{3}(\s|$)/;

/** Highest first. Only a strictly higher score moves up, so on a tie the older entry stays ahead. */
export function bubbleSort<Entry extends ScoreEntry>(entries: readonly Entry[]): Entry[] {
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

export const topTenWith = <Entry extends ScoreEntry>(entries: readonly Entry[], entry: Entry): Entry[] =>
  bubbleSort([...entries, entry]).slice(0, TABLE_SIZE);

/** The lowest entry drops off a table of ten or more, so a long one keeps its length. */
export function withEntry(table: ScoreTable, entry: ScoreEntry): ScoreTable {
  const sorted = bubbleSort([...table.entries, entry]);
  const beyondTen = [...sorted.slice(TABLE_SIZE), ...table.beyondTen].slice(0, table.beyondTen.length);
  return { ...table, entries: sorted.slice(0, TABLE_SIZE), beyondTen };
}

export const isSameEntry = (one: ScoreEntry, other: ScoreEntry): boolean =>
  one.score === other.score && one.name === other.name;

/** Gives the newest entry that is like `entry` another name, in its place. */
export function withEntryRenamed(table: ScoreTable, entry: ScoreEntry, name: string): ScoreTable {
  const all = [...table.entries, ...table.beyondTen];
  const index = all.findLastIndex((other) => isSameEntry(other, entry));
  if (index >= 0) all[index] = { score: entry.score, name };
  return { ...table, entries: all.slice(0, TABLE_SIZE), beyondTen: all.slice(TABLE_SIZE) };
}

/** The rank that a new score would take, from 1, if it makes the table. */
export function rankOf(score: number, { entries }: ScoreTable): number | undefined {
  const rank = entries.filter((entry) => entry.score >= score).length + 1;
  return score > 0 && rank <= TABLE_SIZE ? rank : undefined;
}

export function parseScores(text: string): ScoreTable {
  const all: ScoreEntry[] = [];
  const unreadable: ScoreTable['unreadable'][number][] = [];
  for (const [index, line] of text.split('\n').entries()) {
    const match = SPACED_THOUSANDS.test(line.trim()) ? null : ENTRY.exec(line.trim());
    if (match) all.push({ score: Number(match[1].replaceAll(',', '')), name: match[2].replace(/\s+/g, ' ') });
    else if (line.trim() !== '') unreadable.push({ line: index + 1, text: line });
  }
  // The bubble sort takes ten at a time and leaves the rest, or a very long file would take quadratic time.
  const entries = all.reduce<ScoreEntry[]>(topTenWith, []);
  const beyondTen = all.filter((entry) => !entries.includes(entry)).sort((a, b) => b.score - a.score);
  return { entries, beyondTen, unreadable };
}

export function formatScores({ entries, beyondTen, unreadable }: ScoreTable): string {
  const lines = [...entries, ...beyondTen].map(({ score, name }) => `${String(score).padEnd(4)} ${name}`);
  return [...lines, ...unreadable.map(({ text }) => text)].map((line) => `${line}\n`).join('');
}
