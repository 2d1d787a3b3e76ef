import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, mazer, scratch } from './cli';

export const WORLD = '2\n4\n3\n20\n20\n20\n20\n20\n';

/** A folder with files in it, and ways to use the program there: `call` within this process, or `run` as its own. */
export function workplace(files = {}) {
  const folder = scratch(files);
  return {
    folder,
    call: (line) => call(line.split(' ').filter(Boolean), { folder }),
    run: (line, input) => mazer(line.split(' ').filter(Boolean), { folder, input }),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
  };
}

export const run = (line, files) => workplace(files).run(line);
export const called = (line, files) => workplace(files).call(line);
export const objectsIn = ({ stdout }) => stdout.trimEnd().split('\n').map(JSON.parse);
