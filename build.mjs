// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
// `--force` builds regardless. All output goes to stderr: stdout belongs to the program that runs next.
import { execSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const PROGRAM = 'dist/mazer.cjs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isStale() {
  const sources = readdirSync('src', { recursive: true }).map((name) => join('src', name));
  return [...sources, 'package.json', 'build.mjs'].some((path) => modified(path) > modified(PROGRAM));
}

function install() {
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  const flags = '--include=dev --ignore-scripts --global=false --dry-run=false --prefix=. --no-audit --no-fund';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', 2, 2] });
}

/** We use blessed's screen alone. Its index cannot be bundled, and its widgets would only slow the start. */
const withoutBlessedWidgets = {
  name: 'without-blessed-widgets',
  setup(build) {
    build.onResolve({ filter: /^(\.\.\/|\.\/(log|box|element|gpmclient|widgets\/element))$/ }, ({ importer }) =>
      /node_modules.blessed/.test(importer) ? { path: 'unused', namespace: 'blessed' } : undefined,
    );
    build.onLoad({ filter: /^unused$/, namespace: 'blessed' }, () => ({ contents: '' }));
  },
};

async function bundle() {
  const { build } = await import('esbuild');
  const workers = readdirSync('src/workers');
  await build({
    entryPoints: [
      { in: 'src/main.ts', out: 'mazer' },
      ...workers.map((name) => ({ in: `src/workers/${name}`, out: `${name.replace('.ts', '')}-worker` })),
    ],
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    format: 'cjs',
    define: { 'import.meta.dirname': '__dirname' },
    minifySyntax: true,
    minifyWhitespace: true,
    plugins: [withoutBlessedWidgets],
    logLevel: 'warning',
  });
  chmodSync(PROGRAM, 0o755);
}

process.chdir(import.meta.dirname);
if (!existsSync('node_modules/esbuild')) install();
if (process.argv.includes('--force') || isStale()) await bundle();
