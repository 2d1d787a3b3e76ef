import { describe, expect, test } from 'vitest';
import { dailyMap } from '../../../src/store/daily';
import { loadShippedMaps } from '../../../src/store/library';
import { TestApp } from '../../support/app';
import { fileRun } from '../mazer/choose/support';

describe('the splash', () => {
  test('names the game and its authors, offers everything from the first frame, and moves', () => {
    const game = new TestApp();
    const first = game.text;
    for (const words of [
      'Mazer',
      'The Mazer maintainers',
      'Play',
      'Choose a map',
      'Load a file',
      'New maze',
      'Mario',
      'Top ten',
      'Quit',
    ]) {
      expect(first).toContain(words);
    }
    expect(game.wait(500).text).not.toBe(first);
  });

  test.each(['p', 'P', 'enter'])('%s plays the default map', (key) => {
    const { lines } = new TestApp().press(key);
    expect(lines[0]).toMatch(/^ Score: 1000 .* Lives: 3$/);
    expect(lines[12].indexOf('O')).toBe(29);
  });

  test('has entries that the down arrow reaches one by one, and that a click opens', () => {
    const game = new TestApp();
    const notes = Array.from({ length: 20 }, () => game.press('down').lines[22]);
    expect(new Set(notes).size).toBe(12);
    expect(game.click('Options').lines[0]).toContain('Options');
  });

  test('a default map that is missing shows its error in place', () => {
    const game = new TestApp({ files: { 'config.toml': 'map = "gone.txt"' } }).press('p');
    expect(game.words).toMatch(/Quit[\s\S]*gone\.txt: cannot read: no such file/);
  });

  test.each(['', 'p', 'pp', 'c', 'r', 'ee', 'm', 'l', 't', 'o', '?'])('Q quits after the keys "%s"', (keys) => {
    expect(new TestApp().type(`${keys}Q`).exits).toEqual(['quit']);
  });
});

test('the splash remembers the campaign, the medal to go for and the streak, and P still plays the default map', async () => {
  const first = new TestApp();
  const maps = loadShippedMaps();
  await fileRun(first, dailyMap(first.app.host.today()));
  await fileRun(first, maps[0]);
  await fileRun(first, maps[2], { late: 300 });
  const game = new TestApp({ folder: first.folder });
  await expect.poll(() => game.text).toContain(`Campaign 2/32 · next ● silver on ${maps[2].name} · daily streak 1`);
  await fileRun(game, maps[2]);
  game.press('o', 'escape');
  await expect.poll(() => game.text).toContain(`next ○ bronze on ${maps[1].name}`);
  expect(game.press('p').lines[0]).toContain(' map ');
});
