import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

const TABLE = 'pars.json';
/** Stands for the maps and the solver that the table was made from. */
const FINGERPRINT = 'pars.sha256';

function load(code, folder) {
  const module = { exports: {} };
  compileFunction(code, ['module', 'require', '__dirname'])(module, createRequire(import.meta.url), folder);
  return module.exports;
}

/** A file that someone has dropped among the maps must not stop the game from starting. */
function parsOf(mapText, { tabulatePars, InputError }) {
  try {
    return JSON.parse(tabulatePars([mapText]));
  } catch (error) {
    if (error instanceof InputError) return {};
    throw error;
  }
}

/** The files that hold the shipped maps' pars. Solving takes seconds, so those in `folder` are kept if still true. */
export async function parFiles(folder, options) {
  const contents = "export * from './src/store/par-table'; export * from './src/core/input-error';";
  const [solver] = (await build({ ...options, stdin: { contents, resolveDir: '.' } })).outputFiles;
  const names = readdirSync('maps').filter((name) => /^[^.].*\.txt$/.test(name));
  const maps = names.map((name) => readFileSync(join('maps', name), 'utf8'));
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([solver.text, maps]))
    .digest('hex');

  const before = (name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : undefined);
  const solve = (exports) => JSON.stringify(Object.assign({}, ...maps.map((text) => parsOf(text, exports))));
  const table = (before(FINGERPRINT) === fingerprint && before(TABLE)) || solve(load(solver.text, folder));
  return [
    { path: join(folder, TABLE), text: table },
    { path: join(folder, FINGERPRINT), text: fingerprint },
  ];
}
