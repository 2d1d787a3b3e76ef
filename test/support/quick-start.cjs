// Preloaded into the built program, so that hundreds of launches do not each repeat what no test of theirs is about.
const { isAscii } = require('node:buffer');
const { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { basename, dirname, join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '../../dist');
const FOLDER = join(__dirname, '../../node_modules/.cache/mazer', process.version);

/** Keeps the compiled code from one launch to the next. Node 22 does that by itself. */
function load(module, filename) {
  if (dirname(filename) !== DIST) return require.extensions['.js'](module, filename);
  const cache = join(FOLDER, basename(filename));
  const isFresh = existsSync(cache) && statSync(cache).mtimeMs > statSync(filename).mtimeMs;
  const source = Module.wrap(readFileSync(filename, 'utf8').replace(/^#!/, '//'));
  const script = new Script(source, { filename, cachedData: isFresh ? readFileSync(cache) : undefined });
  if (!isFresh) process.on('exit', () => keep(cache, script));
  script.runInThisContext()(module.exports, Module.createRequire(filename), module, filename, dirname(filename));
}

function keep(cache, script) {
  const temporary = `${cache}.${process.pid}`;
  try {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(temporary, script.createCachedData());
    renameSync(temporary, cache);
  } catch {
    // Some tests limit the size of files. Another launch will write it.
  }
}

if (!Module.enableCompileCache) require.extensions['.cjs'] = load;

// To load the encoding detector takes over half of a launch, so it waits for a file that is not plain ASCII.
const DETECTOR = join(DIST, 'jschardet.cjs');
function detect(bytes, options) {
  if (isAscii(bytes) && !bytes.includes(0)) return { encoding: 'ascii' };
  if (require.cache[DETECTOR].exports.detect === detect) delete require.cache[DETECTOR];
  return require(DETECTOR).detect(bytes, options);
}
require.cache[DETECTOR] = Object.assign(new Module(DETECTOR), { exports: { detect }, loaded: true });
