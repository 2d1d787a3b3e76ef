import { runCommandLine } from './commands/program';
import { returnToTypedFolder } from './system/process/shell-words';
import { runAsChild } from './system/process/signals';

// Unheard, a failed write would be a crash. Whoever writes decides what it means: see `print`.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

if (process.pid === 1) runAsChild();
else {
  returnToTypedFolder();
  void runCommandLine(process.argv.slice(2));
}
