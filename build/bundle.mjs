import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { build, transform } from 'esbuild';
import { parFiles } from './pars.mjs';

const require = createRequire(import.meta.url);

const THREADS = 'src/workers/threads';
/** Each gets a file of its own, which Node reads only if it is used. */
const LARGE_LIBRARIES = ['jimp', 'jschardet', 'ssh2', 'tinyglobby'];

const CODE = {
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
};
const OPTIONS = {
  ...CODE,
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

/** One file for each entry point. A module behind an `import()` is in it, but runs only when it is asked for. */
const bundleProgram = (entryPoints, leftOut = [], options = {}) =>
  build({
    ...OPTIONS,
    entryPoints,
    alias: Object.fromEntries(LARGE_LIBRARIES.map((name) => [name, `./${name}.cjs`])),
    external: [...LARGE_LIBRARIES.map((name) => `./${name}.cjs`), ...leftOut],
    plugins: [blessedScreenOnly],
    ...options,
  });

/**
 * Node parses a whole file before it runs any of it, so the splash leaves the other screens to files of their own.
 * Esbuild splits only ES modules, and converts them in a second step.
 */
async function bundleMenu() {
  const split = { format: 'esm', splitting: true, supported: {}, chunkNames: 'menu-[hash]' };
  const { outputFiles, metafile } = await bundleProgram({ menu: 'src/main.ts' }, ['./commands/program'], split);
  const convert = async ({ path, text }) => ({ path, text: (await transform(text, CODE)).code });
  return { outputFiles: await Promise.all(outputFiles.map(convert)), metafile };
}

function threadEntryPoints() {
  // Not every name: macOS and editors leave hidden files in folders.
  const names = readdirSync(THREADS).filter((name) => /^[^.].*\.ts$/.test(name));
  return Object.fromEntries(names.map((name) => [`${basename(name, '.ts')}-worker`, join(THREADS, name)]));
}

/** The one file that an unsupported Node must be able to read. */
const bundleBin = () =>
  build({
    ...OPTIONS,
    entryPoints: ['build/bin.cjs'],
    target: 'node6',
    external: ['./main.cjs', './menu.cjs', './serve.cjs'],
  });

/** The bundled libraries' licences ask to go wherever their code goes. */
function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const find = (pattern) => readdirSync(folder).find((file) => pattern.test(file));
    const text = readFileSync(join(folder, find(/^licen[cs]e/i) ?? find(/^readme/i)), 'utf8');
    return `${name} ${version} (${license})\n\n${text}`;
  });
  return notices.join(`\n${'-'.repeat(80)}\n`);
}

/** Makes the folder of `bin` anew. A build that fails leaves the one before as it was. */
export async function bundle(bin) {
  const [launcher, ...parts] = await Promise.all([
    bundleBin(),
    bundleProgram({ main: 'src/main.ts', 'thread-preload': 'build/thread-preload.cjs', ...threadEntryPoints() }, [
      '../arcade/serve',
    ]),
    bundleProgram({ serve: 'src/main.ts' }),
    bundleMenu(),
    build({
      ...OPTIONS,
      entryPoints: Object.fromEntries(LARGE_LIBRARIES.map((name) => [name, require.resolve(name)])),
      // Ssh2 runs without its native parts.
      external: ['cpu-features', '*.node'],
    }),
  ]);
  const folder = dirname(bin);
  const files = [...parts.flatMap(({ outputFiles }) => outputFiles), ...(await parFiles(folder, OPTIONS))];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const { path, text } of files) writeFileSync(path, text);
  const inputs = parts.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync(join(folder, 'LICENSES.txt'), licencesOf(inputs));
  writeFileSync(bin, launcher.outputFiles[0].text);
  chmodSync(bin, 0o755);
}
