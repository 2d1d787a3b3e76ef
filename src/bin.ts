#!/usr/bin/env node
// Runs the bundle of main.ts from the code cache that the build made, because compiling it is half of start-up.
// V8 ignores a cache made by another version of itself, and then compiles as usual.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(import.meta.dirname, 'main.cjs');
const script = new Script(readFileSync(filename, 'latin1'), {
  filename,
  cachedData: readFileSync(`${filename}.cache`),
});
script.runInThisContext()(require, import.meta.dirname, filename);
