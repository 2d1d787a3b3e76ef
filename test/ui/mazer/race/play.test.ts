import { describe, expect, test } from 'vitest';
import { CAMPAIGN } from '../../../../src/mazer/campaign/chapters';
import { parseMap } from '../../../../src/mazer/map/check';
import { WALL } from '../../../../src/mazer/rules/map';
import { openMap } from '../../../../src/store/library';
import { BOLD, INVERSE } from '../../../../src/ui/kit/style';
import { TestApp } from '../../../support/app';
import { mapText, SHORT_MAP } from '../../../support/maps.js';

import { LONG_MAP, storedReplays } from './support';

const FIGURES = /Score: 1000 .*Food: 0\/\d+ +Lives: 3$/;
const background = (style) => style & 0x1ff;

describe('play', () => {
  test.each([
    ['slow', 300],
    ['normal', 200],
    ['fast', 100],
  ])('at %s a tick is %i ms, from the key that starts it', (speed, period) => {
    const game = new TestApp({ files: { 'config.toml': `speed = "${speed}"` } }).play(LONG_MAP).wait(70).press('space');
    expect(game.wait(10 * period - 1).text).toContain('Score: 991');
    expect(game.wait(1).text).toContain('Score: 990');
  });

  test('the snake is five Os with a head, a tail and its whole trace, told apart without colour', () => {
    const game = new TestApp({ colours: 0 }).play(LONG_MAP).press('right').ticks(12);
    expect(game.lines[2]).toMatch(/^#·{8}OOOOO +#/);
    expect([9, 11, 13].map((x) => game.styleAt(x, 2) & (BOLD | INVERSE))).toEqual([0, BOLD, BOLD | INVERSE]);
    expect(game.press('space').ticks(5).lines[2]).toMatch(/^#·{8}OOOOO +#/);
  });

  test('walls, food and the snake each have a colour, and the status line does not look like floor where it hides a wall', () => {
    const game = new TestApp().play(SHORT_MAP);
    expect(new Set([0, 1, 4].map((x) => (game.styleAt(x, 2) >> 9) & 0x1ff)).size).toBe(3);
    expect(background(game.styleAt(0, 0))).not.toBe(background(game.styleAt(2, 2)));
  });

  test('walls have a lit edge, and cast no shadow', () => {
    const game = new TestApp().play(mapText(...Array(6).fill('b'.repeat(20)), 'o+'));
    const column = [1, 2, 3, 4, 10].map((y) => background(game.styleAt(10, y)));
    expect([new Set(column.slice(1, 4)).size, new Set(column).size]).toEqual([1, 2]);
  });

  test('on a map with open edges, the score and the snake are both always in view', () => {
    const rows = Array.from({ length: 24 }, (_, y) => ({ 0: 'bob+', 23: 'bbbb+' })[y] ?? '');
    const game = new TestApp().play(rows.map((row) => row.padEnd(80, 'b')).join('\n'));
    expect([game.lines[1], game.lines[23].slice(0, 5)]).toEqual([' O +', '    ▼']);
    for (const way of ['down', 'up']) {
      game.press(way);
      for (let tick = 0; tick < 24; tick++) {
        const { x, y } = game.ticks(1).frame.focus;
        expect([game.lines[0], game.lines[y][x]]).toEqual([
          expect.stringMatching(/^ Score: \d+ .* test .*Lives: 3$/),
          'O',
        ]);
      }
    }
  });

  test.each(['f', 'tab', 'x'])('%s dashes, for more points in less time', async (key) => {
    const files = key === 'x' ? { 'config.toml': '[keys]\ndash = "x"' } : {};
    const game = new TestApp({ files, flags: { player: 'Ada' } }).play(mapText('obbbb+')).press('right', key);
    expect(game.wait(600).lines[0]).toMatch(/Score: 1097 .*0:00\.6/);
    expect(storedReplays(await game.saved())).toMatchObject([{ version: 3, ticks: 5, dashes: '1-4' }]);
    expect(game.press('r', 'right').wait(400).lines[2]).toMatch(/^#OOOo \+/);
  });

  test('the first map teaches the dash, until it is used', () => {
    const game = new TestApp().press('p', 'left').ticks(1);
    expect([game.lines[23], game.press('f').ticks(1).lines[23]]).toEqual([
      expect.stringContaining('Press F to dash'),
      '#'.repeat(80),
    ]);
  });

  test.each(['default', 'light', 'colour-blind', 'terminal', 'monochrome'])('the trace can be seen in %s', (theme) => {
    for (const colours of [256, 8]) {
      const game = new TestApp({ colours, files: { 'config.toml': `theme = "${theme}"` } }).play(LONG_MAP);
      const style = game.press('right').ticks(20).press('space').ticks(9).styleAt(2, 2);
      expect([game.lines[2][2], style & (BOLD | INVERSE)]).toEqual(['·', 0]);
      expect(((style >> 9) & 0x1ff) === background(style) && background(style) !== 0x1ff).toBe(false);
    }
  });

  test('the opening footer names the keys to stop and to quit, beside a tip too', () => {
    const game = new TestApp();
    expect(game.press('p').lines[23]).toMatch(/Space stop.*Q quit/);
    for (const { name, teaches } of CAMPAIGN.filter((step) => step.teaches))
      expect(game.go('play', openMap(name, game.app.home)).text).toMatch(RegExp(`${teaches} +Space stop +Q quit`));
  });

  test('before the start, a tip hides no wall, unless it stands in for a last row that is all wall', () => {
    const game = new TestApp();
    const hidden = CAMPAIGN.filter(({ name }) => {
      const map = openMap(name, game.app.home);
      const { lines } = game.go('play', map);
      const y = lines.findIndex((line) => line.includes('Q quit'));
      const [from, to] = [lines[y].search(/[\p{L}←]/u), lines[y].indexOf('Q quit') + 6];
      const row = map.board.rows[y - game.frame.focus.y + map.board.rowOf(game.app.top.mode.runner.game.head)];
      return row.subarray(from, to).includes(WALL) && !(y === 23 && row.every((cell) => cell === WALL));
    });
    expect(hidden.map(({ name }) => name)).toEqual([]);
  });

  test('on every shipped map the figures, the food and the tiles show beside any tip, before and after the start', () => {
    const game = new TestApp();
    for (const { name, teaches = '' } of CAMPAIGN) {
      const map = openMap(name, game.app.home);
      const { text, lines } = game.go('play', map);
      const marks = (rows, pattern) => rows.join('').match(pattern)?.length;
      expect([name, text.includes(teaches), lines[0]]).toEqual([name, true, expect.stringMatching(FIGURES)]);
      // The status row costs the map its first or its last row.
      const gates = [1, 0].map((first) => marks(map.board.toLines().slice(first, first + 23), /[<>^v]/g));
      expect(gates).toContain(marks(lines.slice(1), /[◄►▲▼]/g));
      expect(game.press('space').ticks(1).lines[0]).toMatch(/Score: 999 +0:00\.2 .*Food: 0\/\d+ +Lives: 3$/);
      game.app.pop();
    }
  });

  test('nothing away from the snake flashes over three times a second, in a fast dash through food', () => {
    const files = { 'config.toml': 'speed = "fast"\nstarting_score = 50\nfood_bonus = 1' };
    const game = new TestApp({ files }).play(mapText(`o${'b+bbb+bbbbbb+'.repeat(5)}`)).press('right', 'f');
    const changes = new Array(80).fill(0);
    let before = [];
    for (let frame = 0; frame < 40; frame++) {
      const styles = game
        .wait(50)
        .frame.styles.slice(0, 80)
        .map((style) => background(style & INVERSE ? style >> 9 : style));
      for (const x of styles.keys()) changes[x] += Number(frame > 0 && before[x] !== styles[x]);
      before = styles;
    }
    expect(Math.max(...changes) / 2 / 2).toBeLessThanOrEqual(3);
  });

  test('with more room the score has its own row, and from 160 columns cells are two wide', () => {
    const { lines } = new TestApp({ width: 170, height: 28 }).play(SHORT_MAP).press('space');
    expect(lines[1]).toMatch(/^ {6}Score: 1000 +0:00\.0 +test +♠ ace 0:00\.4 +Food: 0\/1 +Lives: 3$/);
    expect(lines[4]).toMatch(/^ {5}##O {5}\+ {7}#{144}$/);
  });

  test('the walls follow a change of size or theme in mid-game', () => {
    const game = new TestApp().play(SHORT_MAP).press('space');
    const wall = game.styleAt(70, 10);
    expect(game.resize(170, 28).lines[4]).toMatch(/^ {5}##O {5}\+ {7}#{144}$/);
    game.app.reconfigure({ theme: 'light' });
    expect(game.ticks(1).styleAt(70, 10)).not.toBe(wall);
  });

  test.each(['down right', 's d', 'j l', 'J L'])('two quick turns both happen: %s', (keys) => {
    const game = new TestApp()
      .play(LONG_MAP)
      .press(...keys.split(' '))
      .ticks(2);
    expect(game.lines[3]).toMatch(/^#OO /);
  });

  test('a held key neither speeds the game up nor takes more than one life at a wall', () => {
    const game = new TestApp().play(LONG_MAP);
    const hold = (ticks) => {
      for (let repeat = 0; repeat < ticks * 8; repeat++) game.press('right').wait(25);
    };
    hold(10);
    expect([game.lines[2].lastIndexOf('O'), game.lines[0].slice(1, 11)]).toEqual([11, 'Score: 990']);
    hold(60);
    expect(game.lines[0]).toMatch(/Score: 930.*Lives: 2$/);
  });

  test('eating, hitting a wall and a low score can all be seen', () => {
    const game = new TestApp({ files: { 'config.toml': 'starting_score = 10' } }).play(mapText('o+b', '+b'));
    const score = () => game.styleAt(9, 0);
    const low = score();
    expect([low & INVERSE, game.press('right').ticks(1).text.includes('*')]).toEqual([INVERSE, true]);
    expect(game.ticks(2).lines[2]).toMatch(/^#OOOX#/);
    expect([game.styleAt(78, 0) & INVERSE, score() === low]).toEqual([INVERSE, false]);
  });

  test('keys can be rebound', () => {
    const game = new TestApp({ files: { 'config.toml': '[keys]\nright = "x"' } }).play(SHORT_MAP);
    expect(game.press('right').ticks(3).text).toContain('Food: 0/1');
    expect(game.press('x').ticks(3).text).toContain('Food: 1/1');
  });

  test('a map that cannot be cleared in time plays, with a warning', () => {
    const game = new TestApp({ files: { 'config.toml': 'starting_score = 20' } })
      .play(LONG_MAP)
      .press('space')
      .ticks(1);
    expect(game.text).toMatch(/Score: 19[\s\S]*Warning: this map cannot be cleared at normal/);
  });

  test('below 80x24 the game freezes and says so, and comes back paused', () => {
    const game = new TestApp().play(LONG_MAP).press('space').ticks(2).resize(60, 20).press('right').wait(9000);
    expect(game.text).toMatch(/needs 80x24[\s\S]*is 60x20/);
    expect(game.resize(80, 24).wait(9000).text).toMatch(/Score: 998[\s\S]*Paused/);
  });
});

describe('feedback', () => {
  test('a turn shows as soon as it is typed, and the move waits for its tick', () => {
    const game = new TestApp().play(LONG_MAP).press('right').ticks(5);
    expect(game.press('down').lines.slice(2, 4).join()).toMatch(/OOOO▼ .*,# +\+#/);
    expect(game.ticks(1).lines.slice(2, 4).join()).toMatch(/OOOO .*,# {5}O /);
    expect(game.press('space').lines[3]).toMatch(/^# {5}■ /);
  });

  test('the time runs, and a medal goes on the very tick that its time runs out', () => {
    const game = new TestApp().play(SHORT_MAP).press('space');
    const after = (ticks) => /(0:\S+) .* test +. ([a-z]+) /.exec(game.ticks(ticks).lines[0]).slice(1).join(' ');
    expect([2, 1, 1, 10, 1, 1].map(after)).toEqual([
      '0:00.4 ace',
      '0:00.6 platinum',
      '0:00.8 gold',
      '0:02.8 gold',
      '0:03.0 silver',
      '0:03.2 bronze',
    ]);
  });

  test('a map that brings in a tile says what it does, and one that only has its name does not', () => {
    const { name, teaches } = CAMPAIGN.find((step) => step.teaches);
    const game = new TestApp();
    expect(game.go('play', openMap(name, game.app.home)).text).toContain(teaches);
    expect(game.go('play', { name, board: parseMap(SHORT_MAP, name) }).text).not.toContain(teaches);
  });

  test("a chapter's map has its walls", () => {
    const wallsOf = ({ name }) => {
      const game = new TestApp();
      const map = openMap(name, game.app.home);
      const wall = map.board.cells.indexOf(WALL, 80);
      return game
        .go('play', map)
        .press('space')
        .styleAt(wall % 80, Math.floor(wall / 80));
    };
    expect(wallsOf(CAMPAIGN[0])).not.toBe(wallsOf(CAMPAIGN.at(-1)));
  });

  test('the last life is announced, and stays marked', () => {
    const game = new TestApp().play(LONG_MAP).press('up').ticks(1);
    expect(game.text).toContain('2 lives left');
    expect(game.press('left').ticks(1).text).toContain('LAST LIFE!');
    expect([game.ticks(9).text.includes('LAST'), game.styleAt(79, 0) & INVERSE]).toEqual([false, INVERSE]);
  });

  test('the fatal crash stays on the screen, and uses no timer once it is still', () => {
    const game = new TestApp({ files: { 'config.toml': 'lives = 1' } }).play(LONG_MAP).press('up').wait(60_000);
    expect([game.lines[1].slice(0, 3), game.lines[2].slice(0, 2), game.clock.timers]).toEqual(['#X#', '#x', []]);
    expect(game.text).toMatch(/a wall took your last life[\s\S]*R retry +Enter result/);
  });

  test('the finish is shown on the board before the result', () => {
    const game = new TestApp({ flags: { player: 'Ada' } }).play(SHORT_MAP).press('right').ticks(3).wait(900);
    expect(game.text).toMatch(/Food: 1\/1[\s\S]*0:00\.6 +◆ platinum/);
    expect(game.wait(300).text).toContain('Map cleared');
  });

  test.each([
    ['', 0],
    ['sound = true', 2],
  ])('with %j a crash and the finish ring %i times', (config, rings) => {
    const game = new TestApp({ files: { 'config.toml': config } }).play(SHORT_MAP);
    expect(game.press('up').ticks(1).press('right').ticks(9).rings).toBe(rings);
  });

  test('a player who has shut themselves out is told, and R starts again', () => {
    const game = new TestApp().play(mapText('+bo>b+')).press('right');
    expect(game.ticks(1).text).not.toContain('Shut out');
    expect(game.ticks(1).text).toMatch(/Shut out.*R restarts/);
    expect(game.lines[0]).not.toMatch(/gold|silver|bronze/);
    expect(game.press('r').text).not.toContain('Shut out');
  });

  test('the body follows the head through a warp', () => {
    const game = new TestApp().play(mapText('obb1#1bbbbb+')).press('right').ticks(4);
    expect(game.lines[2]).toMatch(/^#OOO1#OO {4}\+#/);
  });
});
