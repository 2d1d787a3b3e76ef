// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
// `--force` builds regardless. All output goes to stderr: stdout belongs to the program that runs next.
import { execFileSync, execSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BIN = 'dist/mazer.cjs';
const MAIN = 'dist/main.cjs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isStale() {
  const sources = readdirSync('src', { recursive: true }).map((name) => join('src', name));
  return [...sources, 'package.json', 'build.mjs', 'build-cache.mjs'].some((path) => modified(path) > modified(BIN));
}

function install() {
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  const flags = '--include=dev --ignore-scripts --global=false --dry-run=false --prefix=. --no-audit --no-fund';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', 2, 2] });
}

/**
 * We use blessed's screen alone. Its index cannot be bundled, and the rest would only slow the start:
 * its widgets, and the child process with which it asks tmux for its version.
 */
const blessedScreenOnly = {
  name: 'blessed-screen-only',
  setup(build) {
    build.onResolve(
      { filter: /^(\.\.\/|\.\/(log|box|element|gpmclient|widgets\/element)|child_process|assert)$/ },
      ({ importer }) => (/node_modules.blessed/.test(importer) ? { path: 'unused', namespace: 'blessed' } : undefined),
    );
    build.onLoad({ filter: /^unused$/, namespace: 'blessed' }, () => ({ contents: '' }));
  },
};

/** Regular expressions keep their characters in esbuild's output. All in ASCII, it loads as one byte a character. */
function escapeToAscii(path) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
}

/** The bundled libraries' licences ask to go wherever their code goes. */
function writeLicences(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/[^/]+/.exec(path) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one)) ?? 'README.md';
    const text = readFileSync(join(folder, file), 'utf8');
    return `${name} ${version} (${license})\n\n${text.slice(file === 'README.md' ? text.lastIndexOf('LICENSE') : 0)}`;
  });
  writeFileSync('dist/LICENSES.txt', notices.join(`\n${'-'.repeat(80)}\n`));
}

async function bundle() {
  const { build } = await import('esbuild');
  const common = {
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    format: 'cjs',
    define: { 'import.meta.dirname': '__dirname' },
    // Names are kept, for stack traces. `minifySyntax` is also what inlines constants.
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 200,
    logLevel: 'warning',
  };
  const { metafile } = await build({
    ...common,
    entryPoints: ['src/main.ts'],
    outfile: MAIN,
    banner: { js: '(function (require, __dirname, __filename) {' },
    footer: { js: '})' },
    plugins: [blessedScreenOnly],
    legalComments: 'none',
    metafile: true,
  });
  escapeToAscii(MAIN);
  execFileSync(process.execPath, ['build-cache.mjs', MAIN], { stdio: ['ignore', 2, 2] });
  writeLicences(Object.keys(metafile.inputs));
  for (const name of readdirSync('src/workers/threads')) {
    await build({
      ...common,
      entryPoints: [`src/workers/threads/${name}`],
      outfile: `dist/${name.replace('.ts', '-worker.cjs')}`,
    });
  }
  // Last, because its age is what says that the build is whole and up to date.
  await build({ ...common, entryPoints: ['src/bin.ts'], outfile: BIN });
  chmodSync(BIN, 0o755);
}

process.chdir(import.meta.dirname);
if (!existsSync('node_modules/esbuild')) install();
if (process.argv.includes('--force') || isStale()) await bundle();
