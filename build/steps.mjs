import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Written last, so its age is what says that the build is whole and up to date. */
const BIN = 'dist/mazer.cjs';
const INPUT_FOLDERS = ['src', 'build', 'maps'];
const INPUT_FILES = ['package.json', 'package-lock.json', 'build.mjs'];

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Folders count too: theirs is the only date that changes when a file is deleted. */
function isStale() {
  const within = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))];
  const built = modified(BIN);
  return [...INPUT_FOLDERS.flatMap(within), ...INPUT_FILES].some((path) => modified(path) > built);
}

function install() {
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  const flags = '--include=dev --ignore-scripts --global=false --dry-run=false --prefix=. --no-audit --no-fund';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', 2, 2] });
}

export async function buildIfStale(isForced) {
  process.chdir(join(import.meta.dirname, '..'));
  if (!existsSync('node_modules/esbuild')) install();
  if (isForced || isStale()) await (await import('./bundle.mjs')).bundle(BIN);
}
