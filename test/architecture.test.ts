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
  system: ['core', 'mazer', 'mario'],
  workers: ['core', 'mazer', 'mario', 'system'],
  ui: ['core', 'mazer', 'mario', 'system'],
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

test('one file knows blessed', () => {
  expect(offenders(Boolean, ({ imports }) => imports.some((path) => path.startsWith('package:blessed')))).toEqual([
    'ui/terminal/blessed-screen.ts',
  ]);
});

test('commands reach the screen only by a dynamic import, so headless ones never load blessed', () => {
  const isCommand = ({ layer }) => layer === 'commands' || layer === 'main.ts';
  expect(offenders(isCommand, ({ text }) => /from '\.+\/ui\//.test(text))).toEqual([]);
});

test("Mario's rules use arrays only", () => {
  const isRules = ({ name }) => /^mario\/(game|game-state|level)\.ts$/.test(name);
  expect(offenders(isRules, ({ text }) => /\b(Map|Set)\b/.test(text))).toEqual([]);
});

test('the verifier shares no logic with the rules', () => {
  const isRules = (path) => /^mario\/(game|level|action|log|constants)/.test(path);
  expect(
    offenders(
      ({ name }) => name.startsWith('mario/verify/'),
      ({ imports }) => imports.some(isRules),
    ),
  ).toEqual([]);
});
