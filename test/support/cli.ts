import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { PROGRAM, ROOT } from './pty.js';

export { PROGRAM, ROOT };

/** A folder that lasts for one test, holding the given files. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'mazer-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs the built program to its end, with `folder` as both its working folder and its home. */
export function mazer(args, { folder = scratch(), input = '', env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], {
    cwd: folder,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, MAZER_HOME: folder, ...env },
  });
  return { status, stdout, stderr };
}
