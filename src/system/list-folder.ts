import { readdirSync } from 'node:fs';

/** The names in a folder, without hidden ones; none if it cannot be listed. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .sort();
  } catch {
    return [];
  }
}
