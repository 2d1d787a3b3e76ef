import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** With what they import, these are all that runs before the splash is drawn. */
const ROOTS = ['src/main.ts', 'src/commands/menu.ts', 'src/ui/launch.ts'];

const importsOf = (inputs, path, kind) =>
  inputs[path].imports.filter((found) => found.kind === kind && !found.external).map((found) => found.path);

function reachedFrom(inputs, roots) {
  const reached = new Set(roots);
  for (const path of reached) for (const next of importsOf(inputs, path, 'import-statement')) reached.add(next);
  return [...reached];
}

/**
 * Esbuild makes a piece for each combination of `import()`s that share some code. The first frame would need thirty,
 * and Node takes a quarter of a millisecond over each. So this plugin has every `import()` reach all of the first
 * frame's modules, which leaves one piece for those of the screen and one for the rest. They are loaded by then anyway.
 * `inputs` is the import graph, from a trial build.
 */
export function firstFrameTogether(inputs) {
  const isOurs = (path) => path.startsWith('src/');
  const isScreen = (path) => path.startsWith('src/ui/');
  const shared = reachedFrom(inputs, ROOTS).filter((path) => isOurs(path) && !ROOTS.includes(path));
  const lazy = Object.keys(inputs).flatMap((path) => importsOf(inputs, path, 'dynamic-import'));
  // One that is itself shared would come to import itself, in a circle.
  const entries = [...ROOTS, ...lazy].filter((path) => isOurs(path) && !shared.includes(path));

  const withImports = (entry) => {
    const wanted = shared.filter((path) => isScreen(entry) || !isScreen(path));
    const imports = wanted.map((path) => `import ${JSON.stringify(resolve(path))};`);
    return { contents: readFileSync(entry, 'utf8') + imports.join(''), loader: 'ts' };
  };
  return {
    name: 'first-frame-together',
    setup(build) {
      const byFullPath = new Map(entries.map((entry) => [resolve(entry), entry]));
      build.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        byFullPath.has(path) ? withImports(byFullPath.get(path)) : undefined,
      );
    },
  };
}
