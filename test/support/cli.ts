import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { PROGRAM, QUICKLY, ROOT } from './pty.js';

export { PROGRAM, QUICKLY, ROOT };

/** A folder that lasts for one test, holding the given files. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'mazer-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs the built program to its end, with `folder` as both its working folder and its home. */
export function mazer(args, { folder = scratch(), input = '', env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...QUICKLY, PROGRAM, ...args], {
    cwd: folder,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, MAZER_HOME: folder, ...env },
  });
  return { status, stdout, stderr };
}

/**
 * The same within this process, which is far quicker. One at a time, since it changes the working folder. It has no
 * standard input and no terminal.
 */
export async function call(args, { folder = scratch(), env = {} } = {}) {
  // Only now, so that a test file which wants just a scratch folder does not load the whole program.
  const { runCommandLine } = await import('../../src/commands/program');
  const printed = { stdout: '', stderr: '' };
  const collect = (name) => (data, done) => {
    printed[name] += Buffer.from(data);
    done?.();
    return true;
  };
  const spies = [
    vi.spyOn(process.stdout, 'write').mockImplementation(collect('stdout')),
    vi.spyOn(process.stderr, 'write').mockImplementation(collect('stderr')),
    vi.spyOn(console, 'log').mockImplementation((line) => collect('stdout')(`${line}\n`)),
    vi.spyOn(console, 'error').mockImplementation((line) => collect('stderr')(`${line}\n`)),
  ];
  const variables = { MAZER_HOME: folder, ...env };
  const before = { folder: process.cwd(), env: { ...process.env } };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  process.chdir(folder);
  try {
    await runCommandLine(args);
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(before.folder);
    for (const name of Object.keys(variables)) vi.stubEnv(name, before.env[name]);
    for (const spy of spies) spy.mockRestore();
  }
}
