import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TestApp } from '../../support/app';

describe('options', () => {
  test("apply at once, and keep the player's other settings", async () => {
    const game = new TestApp({ files: { 'config.toml': '# Mine\nfood_bonus = 7\n' } });
    await game.press('o', 'right', 'down', 'left', 'escape').saved();
    expect(game.read('config.toml')).toBe('# Mine\nfood_bonus = 7\nspeed = "fast"\ndifficulty = "easy"\n');
    expect(game.press('p').text).toContain('Lives: 5');
  });

  test('answer to the mouse, and show ASCII and sound at once', async () => {
    const game = new TestApp().press('o');
    const row = (label) => game.lines.findIndex((line) => line.includes(label));
    const clickArrow = (label) => game.mouse('press', game.lines[row(label)].lastIndexOf('►'), row(label));
    clickArrow('Sound');
    expect([game.rings, game.isUnicode]).toEqual([1, true]);
    await clickArrow('ASCII only').saved();
    expect(game.isUnicode).toBe(false);
    expect(game.read('config.toml')).toContain('sound = true\nascii = true\n');
  });

  test('make a config file only when something changes', async () => {
    const game = await new TestApp().press('o', 'down').saved();
    expect(existsSync(join(game.folder, 'config.toml'))).toBe(false);
  });

  test.each(['p', 'm'])('each theme colours the game behind %s its own way, setting both colours or neither', (key) => {
    const stylesIn = (theme) => [
      ...new Set(new TestApp({ files: { 'config.toml': `theme = "${theme}"` } }).press(key).frame.styles),
    ];
    const themes = ['default', 'light', 'colour-blind', 'monochrome'].map(stylesIn);
    const unset = (style) => [style & 0x1ff, (style >> 9) & 0x1ff].filter((colour) => colour === 0x1ff).length;
    expect(new Set(themes.map(String)).size).toBe(4);
    expect(themes.map((styles) => [...new Set(styles.map(unset))])).toEqual([[0], [0], [0], [2]]);
  });
});
