// npm run bench -- [PART...] [--baseline COMMAND] [--rounds N]. See docs/performance.md.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

/** Each function that a file in `parts` exports is a part. */
const PARTS = {};
for (const file of readdirSync(join(import.meta.dirname, 'parts'))) {
  if (file.endsWith('.js')) Object.assign(PARTS, await import(`./parts/${file}`));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { baseline: { type: 'string' }, rounds: { type: 'string', default: '5' } },
});
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) throw new Error(`there is no part "${unknown}"; use ${Object.keys(PARTS).join(', ')}`);

const command = (text) => (text?.includes('/') ? resolve(text) : text);
const settings = { baseline: command(values.baseline), rounds: Number(values.rounds) };

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}\n`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const folder = mkdtempSync(join(tmpdir(), 'mazer-bench-'));
  try {
    await PARTS[name]({ ...settings, folder });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
