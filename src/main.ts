import { InputError } from './core/input-error';
import { outliveCurrentFolder } from './system/process/current-folder';
import { IS_UNDER_NPM, returnToTypedFolder, withPlainSeed } from './system/process/shell-words';
import { guardStandardOutput } from './system/process/standard-output';

/** Modules are imported as they are needed: the menu does not load commander, and nothing headless loads blessed. */
async function main(words: string[]): Promise<void> {
  if (process.pid === 1) return (await import('./system/process/signals')).runAsChild();
  outliveCurrentFolder();
  returnToTypedFolder();
  guardStandardOutput(report);
  // Under npm, no words may mean that it has kept them, which the command line looks for.
  if (words.length === 0 && !IS_UNDER_NPM) return (await import('./commands/menu')).openMenu({});
  return (await import('./commands/program')).runCommandLine(withPlainSeed(words));
}

function report(error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

main(process.argv.slice(2)).catch(report);
