import { mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** With one more name, a path of this length is still within every system's limit. */
const SAFE_LENGTH = 600;

/** Removes a folder, even one that a program has nested deeper than a path can name: what lies too deep is moved up. */
export function removeFolder(top: string): void {
  const folders = [top];
  for (const folder of folders) {
    for (const { name } of readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
      const path = join(folder, name);
      folders.push(folder !== top && path.length > SAFE_LENGTH ? join(mkdtempSync(join(top, 'deep-')), 'up') : path);
      if (folders.at(-1) !== path) renameSync(path, folders.at(-1) as string);
    }
  }
  rmSync(top, { recursive: true, force: true, maxRetries: 5 });
}
