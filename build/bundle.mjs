import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import { parFiles } from './pars.mjs';

const require = createRequire(import.meta.url);

const THREADS = 'src/workers/threads';
/** Each gets a file of its own, which Node reads only if it is used. */
const LARGE_LIBRARIES = ['jimp', 'jschardet', 'ssh2'];

const OPTIONS = {
  platform: 'node',
  target: 'node20',
  // Node's loader for ES modules is slow to start.
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.dirname': '__dirname' },
  // Names are kept, for stack traces. `minifySyntax` is also what inlines constants.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: 'none',
  logLevel: 'warning',
  bundle: true,
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  write: false,
  metafile: true,
};

/** We use only blessed's screen. Its index cannot be bundled, and its widgets and driver would slow the start. */
const blessedScreenOnly = {
  name: 'blessed-screen-only',
  setup(build) {
    build.onResolve(
      { filter: /^(\.\.\/(program|unicode|helpers)?|\.\/(log|box|element)|child_process)$/ },
      ({ importer }) => (/node_modules.blessed/.test(importer) ? { path: 'unused', namespace: 'blessed' } : undefined),
    );
    build.onLoad({ filter: /^unused$/, namespace: 'blessed' }, () => ({ contents: '' }));
  },
};

function threadEntryPoints() {
  // Not every name: macOS and editors leave hidden files in folders.
  const names = readdirSync(THREADS).filter((name) => /^[^.].*\.ts$/.test(name));
  return Object.fromEntries(names.map((name) => [`${basename(name, '.ts')}-worker`, join(THREADS, name)]));
}

/** Some files have authors and terms of their own, in a comment. */
function noticesIn(files) {
  const comments = files.flatMap((path) => readFileSync(path, 'utf8').match(/^[ \t]*\/\*[\s\S]*?\*\//gm) ?? []);
  return [...new Set(comments.filter((comment) => /copyright|\(c\) \d{4}/i.test(comment)))];
}

/** The bundled libraries' licences ask to go wherever their code goes. */
function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const find = (pattern) => readdirSync(folder).find((file) => pattern.test(file));
    const text = readFileSync(join(folder, find(/^licen[cs]e/i) ?? find(/^readme/i)), 'utf8');
    const files = inputs.filter((path) => path.startsWith(`${folder}/`));
    return [`${name} ${version} (${license})`, text, ...noticesIn(files)].join('\n\n');
  });
  return notices.join(`\n${'-'.repeat(80)}\n`);
}

/** Makes the folder of `bin` anew. A build that fails leaves the one before as it was. */
export async function bundle(bin) {
  const libraries = Object.fromEntries(LARGE_LIBRARIES.map((name) => [name, require.resolve(name)]));
  const { outputFiles, metafile } = await build({
    ...OPTIONS,
    entryPoints: { main: 'src/main.ts', ...threadEntryPoints(), ...libraries },
    alias: Object.fromEntries(LARGE_LIBRARIES.map((name) => [name, `./${name}.cjs`])),
    // Ssh2 runs without its native parts.
    external: [...LARGE_LIBRARIES.map((name) => `./${name}.cjs`), 'cpu-features', '*.node'],
    plugins: [blessedScreenOnly],
  });
  const folder = dirname(bin);
  const files = [...outputFiles, ...(await parFiles(folder, OPTIONS))];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const { path, text } of files) writeFileSync(path, text);
  writeFileSync(join(folder, 'LICENSES.txt'), licencesOf(Object.keys(metafile.inputs)));
  // As they are written, since a Node that is too old must be able to read them.
  copyFileSync('build/node-range.cjs', join(folder, 'node-range.cjs'));
  writeFileSync(bin, readFileSync('build/bin.cjs'));
  chmodSync(bin, 0o755);
}
