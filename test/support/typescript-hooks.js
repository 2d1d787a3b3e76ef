// Lets Node itself import the source. Vitest would turn each use of an imported name into the call of a getter, which
// makes the games' inner loops several times slower.
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

/** The bundle is CommonJS, so the source may load a library late with `require`. */
const REQUIRE = "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);";

// Vitest runs this file before each test file, and Node loads it in the thread that runs the hooks.
if (isMainThread && !globalThis.hasTypescriptHooks) register(import.meta.url);
globalThis.hasTypescriptHooks = true;

/** We name files without their extensions, as a bundler allows. */
export async function resolve(name, context, next) {
  if (!context.parentURL?.endsWith('.ts') || /\.js(on)?$/.test(name)) return next(name, context);
  return next(name.startsWith('.') ? `${name}.ts` : name.includes('/lib/') ? `${name}.js` : name, context);
}

export async function load(url, context, next) {
  const loader = url.endsWith('.ts') ? 'ts' : url.endsWith('/package.json') ? 'json' : undefined;
  if (!loader) return next(url, context);
  const options = { loader, format: 'esm', target: 'node20', banner: REQUIRE, sourcemap: 'inline', sourcefile: url };
  const { transform } = await import('esbuild');
  const { code } = await transform(readFileSync(new URL(url), 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
