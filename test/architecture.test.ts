import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli';

const SOURCE = join(ROOT, 'src');
const files = readdirSync(SOURCE, { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => {
    const text = readFileSync(join(SOURCE, name), 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, path]) =>
      path.startsWith('.')
        ? relative(SOURCE, join(SOURCE, dirname(name), path)).replaceAll(sep, '/')
        : `package:${path}`,
    );
    return { name: name.replaceAll(sep, '/'), layer: name.split(sep)[0], text, imports };
  });

const MAY_IMPORT = {
  core: [],
  mazer: ['core'],
  mario: ['core'],
  system: ['core'],
  workers: ['core', 'mazer', 'mario', 'system', 'store'],
  exam: ['core', 'mario', 'system'],
  store: ['core', 'mazer', 'mario', 'system'],
  ui: ['core', 'mazer', 'mario', 'system', 'workers', 'store'],
  arcade: ['core', 'mazer', 'system', 'workers', 'store', 'ui'],
};

const offenders = (isIn, isWrong) =>
  files
    .filter(isIn)
    .filter(isWrong)
    .map(({ name }) => name);

test.each(Object.entries(MAY_IMPORT))('%s imports only from %j', (layer, allowed) => {
  const isWrong = (path) => !path.startsWith('package:') && ![layer, '..', ...allowed].includes(path.split('/')[0]);
  expect(files.some((file) => file.layer === layer)).toBe(true);
  expect(
    offenders(
      (file) => file.layer === layer,
      ({ imports }) => imports.some(isWrong),
    ),
  ).toEqual([]);
});

test('the games touch no file, clock, terminal or Math.random', () => {
  const isPure = ({ layer }) => ['core', 'mazer', 'mario'].includes(layer);
  const impure = /'node:|Math\.random|Date\.now|new Date|performance\.|process\.|console\.|setTimeout/;
  expect(offenders(isPure, ({ text }) => impure.test(text))).toEqual([]);
});

test('no import leads back to the file that it is in, not even of a type', () => {
  const importsOf = new Map(files.map(({ name, imports }) => [name.replace(/\.ts$/, ''), imports]));
  const cleared = new Set();
  const cycles = [];
  const visit = (name, path) => {
    if (path.includes(name)) cycles.push([...path.slice(path.indexOf(name)), name].join(' > '));
    else if (!cleared.has(name)) for (const next of importsOf.get(name) ?? []) visit(next, [...path, name]);
    cleared.add(name);
  };
  for (const name of importsOf.keys()) visit(name, []);
  expect(cycles).toEqual([]);
});

test('the kit and the terminal know no game, and nothing that a player keeps', () => {
  const isKit = ({ name }) => /^ui\/(kit|terminal)\//.test(name);
  const isAllowed = (path) => /^(package:|core\/|ui\/(kit|terminal)\/)/.test(path);
  expect(offenders(isKit, ({ imports }) => !imports.every(isAllowed))).toEqual([]);
});

test("a screen reaches another part's screens only by the routes", () => {
  const partOf = (path) => /^ui\/(mazer\/\w+\/|\w+\/)/.exec(path)?.[1];
  const screens = files.filter(({ name, text }) => partOf(name) !== 'kit/' && /implements Scene\b/.test(text));
  const isForeign = (path, from) => partOf(path) !== partOf(from) && screens.some(({ name }) => name === `${path}.ts`);
  expect(screens.length).toBeGreaterThan(10);
  const isInAPart = ({ name }) => partOf(name);
  expect(offenders(isInAPart, ({ name, imports }) => imports.some((path) => isForeign(path, name)))).toEqual([]);
});

/** All of `ui` but the file that ties it to the process, and the terminal. */
const isScreenCode = ({ name, layer }) => layer === 'ui' && name !== 'ui/launch.ts' && !name.startsWith('ui/terminal/');
const valueImports = ({ text }) =>
  [...text.matchAll(/(?:^import (?!type )[^;]*?from |import\()'([^']+)'/gm)].map(([, path]) => path);

test('a screen gets its terminal, date, seeds and timers from its App, never from the process', () => {
  const ofTheProcess = /\b(process|console|performance|Date)\.\w|new Date|Math\.random|\bset(Timeout|Interval)\b/;
  const isSystem = (path) => /^(package:node:|system\/)/.test(path);
  expect(offenders(isScreenCode, ({ text, imports }) => ofTheProcess.test(text) || imports.some(isSystem))).toEqual([]);
  expect(
    offenders(
      ({ name }) => name.startsWith('ui/terminal/'),
      ({ text }) => ofTheProcess.test(text),
    ),
  ).toEqual([]);
});

test('a screen starts no thread, but uses the pools of its App', () => {
  const startsThreads = (path) => /\/thread-pools?$/.test(path);
  expect(offenders(isScreenCode, (file) => valueImports(file).some(startsThreads))).toEqual([]);
});

test('a screen names a file only through app.files', () => {
  const takesPaths = (path) =>
    /\/store\/(files|drafts|opened|versioned-file|log-file|log-folders|map-file|maze-file|world-or-log)$/.test(path);
  const opensAnyPath =
    /^import \{[^}]*\b(loadMap|loadShippedMap|mapOf|mapTextOf|loadWorld|findMap|findMapByName|findConfiguredMap|openMap|resolveWorld|isFileHere|loadSetup)\b/m;
  expect(
    offenders(isScreenCode, (file) => valueImports(file).some(takesPaths) || opensAnyPath.test(file.text)),
  ).toEqual([]);
});

test('no module keeps state that one App could leave for another', () => {
  const isShared = ({ name, layer }) =>
    ['ui', 'store', 'workers'].includes(layer) && !name.startsWith('workers/threads/');
  const keepsState = /^(let |(export )?const \w+(: [^=]+)? = (\[\];|\{\};|new (Map|Set)(<.*>)?\(\)))/m;
  // These are caches of what is the same for everyone, and cannot grow past what we ship.
  expect(offenders(isShared, ({ text }) => keepsState.test(text)).sort()).toEqual([
    'store/library.ts',
    'store/par-table.ts',
    'ui/terminal/compactor.ts',
  ]);
});

test('an exported type or class has one meaning', () => {
  const names = files.flatMap(
    ({ text }) => text.match(/(?<=^export (abstract )?(class|interface|type|enum) )\w+/gm) ?? [],
  );
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('records have one entry point', () => {
  const isInside = (path) => path.startsWith('store/results/');
  const isWrong = (path) => isInside(path) && path !== 'store/results/results';
  expect(
    offenders(
      ({ name }) => !isInside(name),
      ({ imports }) => imports.some(isWrong),
    ),
  ).toEqual([]);
});

test('one file knows blessed', () => {
  expect(offenders(Boolean, ({ imports }) => imports.some((path) => path.startsWith('package:blessed')))).toEqual([
    'ui/terminal/blessed-screen.ts',
  ]);
});

test('a command writes its result with print, which notices a full disk', () => {
  const isCommand = ({ layer }) => layer === 'commands';
  expect(offenders(isCommand, ({ text }) => /console\.log|stdout\.write/.test(text))).toEqual([]);
});

test("Mario's rules use arrays only", () => {
  const isRules = ({ name }) => name.startsWith('mario/rules/');
  expect(offenders(isRules, ({ text }) => /\b(Map|Set)\b/.test(text))).toEqual([]);
});

test('the verifier shares no logic with the rules', () => {
  const isRules = (path) => /^mario\/(rules|log)\//.test(path);
  expect(
    offenders(
      ({ name }) => name.startsWith('mario/verify/'),
      ({ imports }) => imports.some(isRules),
    ),
  ).toEqual([]);
});
