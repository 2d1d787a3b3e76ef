// Draws the splash once on a pretend terminal, and saves the code that V8 compiled for it beside the bundle.
// A cache of every function would take three times as long to load.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { Script } from 'node:vm';

const filename = resolve(process.argv.pop());
const terminal = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => terminal, write: () => true });
Object.defineProperties(process, { stdin: { value: terminal }, stdout: { value: terminal } });
Object.assign(process.env, {
  TERM: 'xterm-256color',
  LC_ALL: 'C.UTF-8',
  MAZER_HOME: join(dirname(filename), 'no-home'),
});

const script = new Script(readFileSync(filename, 'latin1'), { filename });
script.runInThisContext()(createRequire(filename), dirname(filename), filename);
setImmediate(() => {
  writeFileSync(`${filename}.cache`, script.createCachedData());
  process.exit();
});
