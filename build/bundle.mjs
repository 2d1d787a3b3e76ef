import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build, transform } from 'esbuild';
import { firstFrameTogether } from './first-frame.mjs';
import { parFiles } from './pars.mjs';

const THREADS = 'src/workers/threads';

const OUTPUT = {
  platform: 'node',
  target: 'node20',
  // Names are kept, for stack traces. `minifySyntax` is also what inlines constants.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: 'none',
  logLevel: 'warning',
};

const BUNDLE = {
  ...OUTPUT,
  bundle: true,
  define: { 'import.meta.dirname': '__dirname' },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  write: false,
  metafile: true,
};

/**
 * We use blessed's screen alone. Its index cannot be bundled, and the rest would only slow the start: its widgets and their helpers,
 * and the terminal driver, for which we have our own.
 */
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

/** Regular expressions keep their characters in esbuild's output. All in ASCII, it loads as one byte a character. */
const asAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * Esbuild would give each export a getter, to be compiled at start-up and called at every use. These are plain values,
 * copied once, so no module may `export let`. A CommonJS library that is split off has only a default export: itself.
 */
function withPlainExports(code) {
  const property = (item) =>
    item
      .trim()
      .split(/\s+as\s+/)
      .reverse()
      .join(':');
  return code
    .replace(/\bexport default (?=require_\w+\(\);\s*$)/, 'module.exports=')
    .replace(/\bexport\s*\{([^{}]*)\};\s*$/, (_, items) => `module.exports={${items.split(',').map(property)}};`);
}

async function asCommonJs({ path, text }) {
  const options = { ...OUTPUT, format: 'cjs', supported: { 'dynamic-import': false } };
  return { path, text: (await transform(withPlainExports(text), options)).code };
}

/**
 * The program, split at every `import()`, so that a command parses only what it uses and each module exists once.
 * Esbuild splits only ES modules, whose loader is slow to start, so each piece is then turned into CommonJS.
 */
async function bundleProgram() {
  const split = (...plugins) =>
    build({ ...BUNDLE, entryPoints: ['src/main.ts'], format: 'esm', splitting: true, lineLimit: 0, plugins });
  const trial = await split(blessedScreenOnly);
  const { outputFiles, metafile } = await split(blessedScreenOnly, firstFrameTogether(trial.metafile.inputs));
  return { metafile, outputFiles: await Promise.all(outputFiles.map(asCommonJs)) };
}

/** Each thread is one file, so that its hot loops reach nothing through another file's exports. */
function bundleThreads() {
  // Not every name: macOS and editors leave hidden files in folders.
  const sources = readdirSync(THREADS).filter((name) => /^[^.].*\.ts$/.test(name));
  const entryPoints = sources.map((name) => ({ in: join(THREADS, name), out: `${basename(name, '.ts')}-worker` }));
  const preload = { in: 'build/thread-preload.cjs', out: 'thread-preload' };
  return build({ ...BUNDLE, entryPoints: [...entryPoints, preload], format: 'cjs' });
}

/** The one file that an unsupported Node must be able to read. */
const bundleBin = () =>
  build({ ...BUNDLE, entryPoints: ['build/bin.cjs'], format: 'cjs', target: 'node6', external: ['./main.cjs'] });

/** The bundled libraries' licences ask to go wherever their code goes. */
function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one)) ?? 'README.md';
    const text = readFileSync(join(folder, file), 'utf8');
    return `${name} ${version} (${license})\n\n${text.slice(file === 'README.md' ? text.lastIndexOf('LICENSE') : 0)}`;
  });
  return notices.join(`\n${'-'.repeat(80)}\n`);
}

/** Makes the folder of `bin` anew. A build that fails leaves the one before as it was. */
export async function bundle(bin) {
  const [launcher, ...parts] = await Promise.all([bundleBin(), bundleProgram(), bundleThreads()]);
  const folder = dirname(bin);
  const files = [...parts.flatMap(({ outputFiles }) => outputFiles), ...(await parFiles(folder, BUNDLE))];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const { path, text } of files) writeFileSync(path, asAscii(text));
  const inputs = parts.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync(join(folder, 'LICENSES.txt'), licencesOf(inputs));
  writeFileSync(bin, launcher.outputFiles[0].text);
  chmodSync(bin, 0o755);
}
