import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

function findPackageFolder(from: string): string {
  return existsSync(join(from, 'package.json')) || dirname(from) === from ? from : findPackageFolder(dirname(from));
}

const PACKAGE_FOLDER = findPackageFolder(import.meta.dirname);

/** A file that comes with the program. Nothing is ever written here. */
export const shipped = (...parts: string[]): string => join(PACKAGE_FOLDER, ...parts);
