import type { Home } from '../store/home';
import { type RecordBook, Records } from '../store/results/results';

const MOST_FILES_NAMED = 10;

/** All the records, with a note on standard error of what is missing from them. */
export async function gatherRecords(home: Home): Promise<RecordBook> {
  const records = new Records(home);
  await records.rescan();
  const { book } = records;
  for (const line of [...book.leftOut.slice(0, MOST_FILES_NAMED), ...book.notes]) console.error(line);
  return book;
}
