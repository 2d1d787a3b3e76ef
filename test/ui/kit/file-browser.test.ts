import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { readStoredText } from '../../../src/system/read-text';
import { FileBrowserScene } from '../../../src/ui/kit/dialogs/file-browser';
import { TestApp } from '../../support/app';
import { ROOT } from '../../support/cli';

const isWindows = process.platform === 'win32';

/** A browser that starts in a folder which holds `my maps/a.txt`. */
function browsing(options = {}, prepare = (_folder) => {}) {
  const game = new TestApp(options);
  const folder = join(game.folder, 'here');
  mkdirSync(join(folder, 'my maps'), { recursive: true });
  writeFileSync(join(folder, 'my maps', 'a.txt'), 'first line\nsecond line');
  process.chdir(folder);
  onTestFinished(() => process.chdir(ROOT));
  prepare(folder);
  const opened = [];
  game.open(
    new FileBrowserScene(game.app, game.app.files, 'Open', readStoredText, (text) => opened.push(text.slice(0, 5))),
  );
  return { game, folder, opened };
}

test.each([
  ['in quotes', (path) => `'${path}' `],
  ['as a URL', (path) => pathToFileURL(path).href],
  ...(isWindows ? [] : [['with backslashes', (path) => path.replaceAll(' ', '\\ ')]]),
])('opens a file that is dragged in %s', (_, dragged) => {
  const { game, folder, opened } = browsing();
  game.type(dragged(join(folder, 'my maps', 'a.txt'))).press('enter');
  expect(opened).toEqual(['first']);
});

test('Tab completes a name with a space in it', () => {
  const { game, opened } = browsing();
  game.type('my').press('tab', 'tab', 'enter');
  expect(opened).toEqual(['first']);
});

test('the mouse walks the folders', () => {
  const { game, opened } = browsing({ width: 120, height: 35 });
  game.click(`my maps${sep}`).click(`► my maps${sep}`).click('a.txt');
  expect(game.lines[34]).toContain('Tab complete');
  game.click('► a.txt');
  expect(opened).toEqual(['first']);
});

test('says that a folder is not there', () => {
  expect(browsing().game.type('nowhere/').text).toContain('no such folder');
});

test('starts at home if the current folder has been deleted', () => {
  const { game } = browsing({}, (folder) => rmSync(folder, { recursive: true }));
  expect(game.text).toContain('The current folder has been deleted');
});
