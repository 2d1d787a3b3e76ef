import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROGRAM, ROOT, scratch } from '../support/cli';
import { SHORT_MAP } from '../support/maps.js';

const node = (args, cwd) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });

function asNode(version, ...args) {
  const pretence = `Object.defineProperty(process.versions, 'node', { value: '${version}' });`;
  return node(['--require', './version.cjs', ...args], scratch({ 'version.cjs': pretence }));
}

test.each(['18.20.4', '20.16.0', '21.7.3', '22.2.0'])(
  'on Node %s, mazer and npm start refuse in one line',
  (version) => {
    for (const script of [PROGRAM, join(ROOT, 'build.mjs')]) {
      expect(asNode(version, script)).toMatchObject({
        status: 1,
        stderr: `mazer: this is Node ${version}; use Node 20.17 to 20.x, or 22.3 or later, from nodejs.org\n`,
      });
    }
  },
);

test.each(['20.17.0', '20.100.0', '22.3.0', '23.0.0', '100.0.0'])('on Node %s, it starts', (version) => {
  expect(asNode(version, PROGRAM, '--version')).toMatchObject({ status: 0, stderr: '' });
});

test('no code cache is shipped', () => {
  expect(readdirSync(join(ROOT, 'dist')).filter((name) => !/\.(cjs|json|txt|sha256)$/.test(name))).toEqual([]);
});

test('a large library is loaded only for a file that needs it', () => {
  const spy = "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));";
  const folder = scratch({ 'spy.cjs': spy, 'own.txt': SHORT_MAP });
  const loadedBy = (...args) => {
    const options = { cwd: folder, encoding: 'utf8', env: { MAZER_HOME: folder } };
    const { stderr } = spawnSync(process.execPath, ['--require', './spy.cjs', PROGRAM, ...args], options);
    return stderr.match(/\b(main|jimp|jschardet|ssh2)(?=\.cjs)/g);
  };
  expect([loadedBy(), loadedBy('map', 'check', 'own.txt')]).toEqual([['main'], ['main', 'jschardet']]);
});

test('a build passes over stray files, takes up a new thread, and solves the maps again only if they change', () => {
  const clone = scratch();
  for (const name of ['src', 'build', 'build.mjs', 'package.json']) {
    cpSync(join(ROOT, name), join(clone, name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'), 'junction');
  cpSync(scratch({ 'short.txt': SHORT_MAP, 'notes.txt': 'no map', '.DS_Store': '\0' }), join(clone, 'maps'), {
    recursive: true,
  });
  const put = (path, text) => writeFileSync(join(clone, path), text);
  const build = (...flags) => {
    expect(node(['build.mjs', ...flags], clone)).toMatchObject({ status: 0, stdout: '', stderr: '' });
    return readFileSync(join(clone, 'dist/pars.json'), 'utf8');
  };
  for (const stray of ['.DS_Store', '._odds.ts', 'odds.ts~']) put(`src/workers/threads/${stray}`, '\0\x01');
  put('src/workers/threads/extra.ts', 'console.log("extra");');

  expect(Object.keys(JSON.parse(build()))).toHaveLength(1);
  expect(node(['dist/extra-worker.cjs'], clone).stdout).toBe('extra\n');
  const builtAt = () => statSync(join(clone, 'dist/mazer.cjs')).mtimeMs;
  const first = builtAt();
  build();
  expect(builtAt()).toBe(first);

  put('dist/pars.json', '"kept"');
  expect(build('--force')).toBe('"kept"');
  put('maps/other.txt', SHORT_MAP.replace('b', '+'));
  expect(Object.keys(JSON.parse(build()))).toHaveLength(2);
});

test("the licences include the notices in the libraries' own files", () => {
  const text = readFileSync(join(ROOT, 'dist/LICENSES.txt'), 'utf8');
  expect(text).toMatch(/jpeg-js[\s\S]*Adobe Systems[\s\S]*Apache License/);
});
