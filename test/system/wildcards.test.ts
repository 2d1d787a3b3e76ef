import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { expandWildcards } from '../../src/system/typed-path';
import { scratch } from '../support/cli';
import { posixTest, pretendPlatform } from '../support/platform';

function classFolder() {
  const folder = scratch({
    'b.txt': '',
    'a.txt': '',
    '.hidden.txt': '',
    'log (2) [x].log': '',
    'what?': '',
    whats: '',
  });
  for (const student of ['ann', 'bob (late)']) {
    mkdirSync(join(folder, student));
    writeFileSync(join(folder, student, '1.log'), '');
  }
  symlinkSync('a.txt', join(folder, 'link.txt'));
  symlinkSync('ann', join(folder, 'anna'));
  return folder;
}

posixTest.each([
  ['*.txt', ['a.txt', 'b.txt', 'link.txt']],
  ['./?.txt', ['./a.txt', './b.txt']],
  ['ann/../?.txt', ['ann/../a.txt', 'ann/../b.txt']],
  ['*/1.log', ['ann/1.log', 'anna/1.log', 'bob (late)/1.log']],
  ['an*', ['ann', 'anna']],
  ['bob (late)/*', ['bob (late)/1.log']],
  ['* (2) [x].log', ['log (2) [x].log']],
  ['what?', ['what?']],
  ['*.none', ['*.none']],
  ['none/*', ['none/*']],
])('%s stands for %j', (pattern, names) => {
  const folder = classFolder();
  expect(expandWildcards(`${folder}/${pattern}`)).toEqual(names.map((name) => `${folder}/${name}`));
});

posixTest('letter case does not matter on Windows', () => {
  const folder = classFolder();
  pretendPlatform('win32');
  expect(expandWildcards(`${folder}/A.TX?`)).toEqual([`${folder}/a.txt`]);
});
