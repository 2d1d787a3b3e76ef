import { InputError } from './core/input-error';
import { errorCode, fileError } from './system/file-error';

/** Modules are imported as they are needed: the menu does not load commander, and nothing headless loads blessed. */
async function main(commandLine: string[]): Promise<void> {
  if (commandLine.length > 0) return (await import('./commands/program')).runCommandLine(commandLine);
  return (await import('./commands/menu')).openMenu({});
}

function report(error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

process.stdout.on('error', (error) => {
  // A terminal that has gone is the app's business. A reader that has had enough, such as `head`, is no error.
  if (process.stdout.isTTY) return;
  if (errorCode(error) !== 'EPIPE') report(fileError(error, '(standard output)', 'write'));
  process.exit();
});
process.stderr.on('error', () => {});

main(process.argv.slice(2)).catch(report);
