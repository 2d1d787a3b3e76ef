import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BOLD, INVERSE } from '../../src/ui/style';
import { TestApp } from '../support/app';
import { mapText, SHORT_MAP } from '../support/maps.js';

const LONG_MAP = mapText(`o${'b'.repeat(30)}`, `${'b'.repeat(30)}+`);
const background = (style) => style & 0x1ff;

/** Clears the short map, and waits until keys count again. */
const win = (game, dawdle = 0) => game.play(SHORT_MAP).ticks(dawdle).press('right').ticks(3).wait(1000);

describe('the splash', () => {
  test('names the game and its authors, offers everything from the first frame, and moves', () => {
    const game = new TestApp();
    const first = game.text;
    for (const words of [
      'Mazer',
      'The Mazer maintainers',
      'Play',
      'Choose a map',
      'Random maze',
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
    expect(lines[0]).toMatch(/^Score: 1000 .* Lives: 3$/);
    expect(lines[12].indexOf('O')).toBe(29);
  });

  test('a default map that is missing shows its error in place', () => {
    const game = new TestApp({ files: { 'config.toml': 'map = "gone.txt"' } }).press('p');
    expect(game.text).toMatch(/Quit[\s\S]*gone\.txt: cannot read: no such file/);
  });

  test.each(['', 'p', 'pp', 'c', 'r', 'ee', 'm', 'l', 't', 'o', '?'])('Q quits after the keys "%s"', (keys) => {
    expect(new TestApp().type(`${keys}Q`).exits).toEqual(['quit']);
  });
});

describe('play', () => {
  test.each([
    ['slow', 300],
    ['normal', 200],
    ['fast', 100],
  ])('at %s a tick is %i ms, from the moment the board appears', (speed, period) => {
    const game = new TestApp({ files: { 'config.toml': `speed = "${speed}"` } }).wait(70).play(LONG_MAP);
    expect(game.wait(10 * period - 1).text).toContain('Score: 991');
    expect(game.wait(1).text).toContain('Score: 990');
  });

  test('the snake is five Os with a head, a tail and a fading trail, told apart without colour', () => {
    const game = new TestApp({ colours: 0 }).play(LONG_MAP).press('right').ticks(12);
    expect(game.lines[2]).toMatch(/^# {4}··••OOOOO +#/);
    expect([9, 11, 13].map((x) => game.styleAt(x, 2) & (BOLD | INVERSE))).toEqual([0, BOLD, BOLD | INVERSE]);
    expect(game.press('space').ticks(5).lines[2]).toMatch(/^# {8}OOOOO +#/);
  });

  test('walls, food and the snake each have a colour, and the score keeps the background of the wall', () => {
    const game = new TestApp().play(SHORT_MAP);
    expect(new Set([0, 1, 4].map((x) => (game.styleAt(x, 2) >> 9) & 0x1ff)).size).toBe(3);
    expect(background(game.styleAt(0, 0))).toBe(background(game.styleAt(0, 1)));
  });

  test('food and the snake are drawn over the score', () => {
    const map = `bo+${'b'.repeat(77)}\n${`${'#'.repeat(80)}\n`.repeat(23)}`;
    expect(new TestApp().play(map).lines[0]).toMatch(/^SO\+re: 1000/);
  });

  test('with more room the score has its own row, and from 160 columns cells are two wide', () => {
    const { lines } = new TestApp({ width: 170, height: 30 }).play(SHORT_MAP);
    expect(lines[2]).toMatch(/^ {5}Score: 1000 +Food: 0\/1 +Lives: 3$/);
    expect(lines[5]).toMatch(/^ {5}##O {5}\+ {7}#{144}$/);
  });

  test('the walls follow a change of size or theme in mid-game', () => {
    const game = new TestApp().play(SHORT_MAP);
    const wall = game.styleAt(70, 10);
    expect(game.resize(170, 30).lines[5]).toMatch(/^ {5}##O {5}\+ {7}#{144}$/);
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
    expect([game.lines[2].lastIndexOf('O'), game.lines[0].slice(0, 10)]).toEqual([11, 'Score: 990']);
    hold(60);
    expect(game.lines[0]).toMatch(/Score: 930.*Lives: 2$/);
  });

  test('eating, hitting a wall and a low score can all be seen', () => {
    const game = new TestApp({ files: { 'config.toml': 'starting_score = 10' } }).play(mapText('o+b', '+'));
    expect(game.lines[0]).toContain('Hurry!');
    expect(game.press('right').ticks(1).lines[0]).toContain('+100');
    expect([game.ticks(2).lines[0], game.lines[2]]).toEqual([
      expect.stringContaining('Ouch!'),
      expect.stringMatching(/^#OOOX#/),
    ]);
  });

  test.each([
    ['p', 'p'],
    ['?', 'escape p'],
  ])('%s hides the board and stops the clock', (key, resume) => {
    const game = new TestApp().play(LONG_MAP).ticks(1).press(key);
    expect([game.text.includes('####'), game.clock.timers]).toEqual([false, []]);
    expect(
      game
        .wait(9000)
        .press(...resume.split(' '))
        .ticks(1).text,
    ).toContain('Score: 998');
  });

  test('keys can be rebound', () => {
    const game = new TestApp({ files: { 'config.toml': '[keys]\nright = "x"' } }).play(SHORT_MAP);
    expect(game.press('right').ticks(3).text).toContain('Food: 0/1');
    expect(game.press('x').ticks(3).text).toContain('Map cleared');
  });

  test('a map that cannot be cleared in time plays, with a warning', () => {
    const game = new TestApp({ files: { 'config.toml': 'starting_score = 20' } }).play(LONG_MAP).ticks(1);
    expect(game.text).toMatch(/Score: 19[\s\S]*Warning: this map cannot be cleared at normal/);
  });

  test('below 80x24 the game freezes and says so, and comes back paused', () => {
    const game = new TestApp().play(LONG_MAP).ticks(2).resize(60, 20).press('right').wait(9000);
    expect(game.text).toMatch(/needs 80x24[\s\S]*is 60x20/);
    expect(game.resize(80, 24).wait(9000).text).toMatch(/Paused[\s\S]*Score: 998/);
  });

  test('giving up leaves no score', () => {
    const game = new TestApp().play(LONG_MAP).ticks(2).press('escape');
    expect([game.text.includes('Choose a map'), readdirSync(game.folder)]).toEqual([true, []]);
  });
});

describe('the result', () => {
  test('sets the score against par, takes a name, and marks it in both tables', async () => {
    const game = win(new TestApp());
    expect(game.text).toMatch(
      /Map cleared[\s\S]*Score +1097[\s\S]*Par +1097[\s\S]*gold medal[\s\S]*number 2 overall, number 1 on this map/,
    );
    await game.type('Ada Q. Quill?').press('enter').saved();
    expect(game.text).toMatch(/► +2 +1097 +Ada Q\. Quill\? +newest/);
    expect(game.read('score.txt')).toMatch(
      /^1200 Deborah Q. Public\n1097 Ada Q. Quill\?\n1008 Mick[\s\S]*245 {2}ringo gold starr\n$/,
    );
    expect(game.press('right').text).toMatch(/test[\s\S]*► +1 +1097/);
    expect(game.press('down').text).toContain('Nobody has a place here yet');
    expect(new TestApp({ folder: game.folder }).press('t').text).toMatch(/► +2 +1097/);
  });

  test.each([
    ['A l', /^1200 .*\n1097 Al\n1008 /],
    ['', /^1200 .*\n1097 Anonymous\n1008 /],
    ['A l enter', /^1200 .*\n1097 Al\n1008 /],
  ])('a program ended at the name prompt after %j keeps the score, once', async (keys, table) => {
    const game = win(new TestApp()).press(...keys.split(' ').filter(Boolean), 'ctrl-c');
    expect((await game.saved()).read('score.txt')).toMatch(table);
  });

  test('Esc at the name prompt gives the place up', async () => {
    const game = await win(new TestApp()).press('escape', 'q').saved();
    expect(readdirSync(game.folder)).toEqual(['replays']);
  });

  test('a game lost above 0 can make the overall table only, and leaves no replay', async () => {
    const game = new TestApp({ files: { 'config.toml': 'difficulty = "hard"' } }).play(SHORT_MAP).press('up').ticks(1);
    expect(game.text).toMatch(/a wall took your last life, with 0 of 1 food[\s\S]*number 3 overall ─/);
    await game.type('Al').press('enter').saved();
    expect(readdirSync(game.folder).sort()).toEqual(['config.toml', 'recent.json', 'score.txt']);
  });

  test('a score of 0 asks for no name, and one key retries or goes to the next map', () => {
    const game = new TestApp({ files: { 'config.toml': 'starting_score = 2' } }).press('p').ticks(2);
    expect(game.text).toMatch(/the score ran out[\s\S]*R retry +N next map/);
    expect(game.press('r').text).toContain('Food: 0/4');
    expect(game.ticks(2).press('n').text).toContain('Food: 0/10');
  });

  test('keys still arriving from the game stay out of the name', async () => {
    const game = new TestApp().play(SHORT_MAP).press('d').ticks(3).wait(500);
    for (let repeat = 0; repeat < 60; repeat++) game.press('d', 'space').wait(30);
    await game.type('Dad').press('enter').saved();
    expect(game.read('score.txt')).toContain('\n1097 Dad\n');
  });

  test('the last name is offered, and typing replaces it', async () => {
    const game = await win(new TestApp()).type('First').press('enter').saved();
    await win(game, 1).press('enter').saved();
    await win(game, 2).type('Other').press('enter').saved();
    expect(game.read('score.txt')).toContain('1097 First\n1096 First\n1095 Other\n');
  });

  test.each([
    ['{red-fg}Bob{/}', '{red-fg}Bob{/}'],
    ['\x1b[31mRed\x07\x9b', 'Red'],
    ['Two\r\nq lines\n', 'Two q lines'],
    ['Zoë 李小龍 👩‍👩‍👧', 'Zoë 李小龍 👩‍👩‍👧'],
    ['龍'.repeat(70), '龍'.repeat(60)],
  ])('the pasted name %j stays text', async (pasted, name) => {
    const game = win(new TestApp());
    game.app.handle([{ kind: 'paste', text: pasted }]);
    await game.press('enter').saved();
    expect(game.read('score.txt').split('\n')[1]).toBe(`1097 ${name}`);
    expect([game.text.includes(name.slice(0, 25)), game.frame.characters[9 * 80 + 79]]).toEqual([true, '│']);
  });

  test('when saving fails the player is told, still sees the score, and can try again', async () => {
    const game = await win(new TestApp()).saved();
    writeFileSync(join(game.folder, 'score.txt'), '\0');
    await game.type('Al').press('enter').saved();
    expect(game.text).toMatch(/Score +1097[\s\S]*Not saved/);
    writeFileSync(join(game.folder, 'score.txt'), 'a note\n');
    await game.press('enter').saved();
    expect(game.text).toMatch(/"a note" is not a score/);
    expect([game.read('score.txt'), game.read(`tables/${readdirSync(join(game.folder, 'tables'))[0]}`)]).toEqual([
      '1097 Al\na note\n',
      '1097 Al\n',
    ]);
  });
});

describe('replays', () => {
  const bestScore = (game) => JSON.parse(game.read(`replays/${readdirSync(join(game.folder, 'replays'))[0]}`)).score;

  test('only a better run replaces the best', async () => {
    const game = new TestApp();
    const scores = [];
    for (const dawdle of [5, 9, 2]) scores.push(bestScore(await win(game, dawdle).saved()));
    expect(scores).toEqual([1092, 1092, 1095]);
  });

  test('a replay that cannot be read is set aside, not lost', async () => {
    const game = await win(new TestApp()).saved();
    const [name] = readdirSync(join(game.folder, 'replays'));
    writeFileSync(join(game.folder, 'replays', name), 'from the future');
    await win(game, 4).saved();
    expect([bestScore(game), game.read(`replays/${name}.bak`)]).toEqual([1093, 'from the future']);
  });

  test('the best run races as a ghost, which can be turned off', async () => {
    const game = await win(new TestApp()).saved();
    expect(game.play(SHORT_MAP).ticks(2).lines[2]).toMatch(/^#Ooo\+/);
    expect(game.press('g').lines[2]).toMatch(/^#O {2}\+/);
  });

  test('"watch par" plays the solver\'s route through the rules, and counts for nothing', () => {
    const game = new TestApp().type('cv').ticks(172);
    expect([game.lines[23].includes('Par: 1228 points in 172 ticks'), readdirSync(game.folder)]).toEqual([true, []]);
  });
});

describe('the map picker', () => {
  function withOwnMaps(maps, options) {
    const game = new TestApp(options);
    mkdirSync(join(game.folder, 'maps'));
    for (const [name, text] of Object.entries(maps)) writeFileSync(join(game.folder, 'maps', name), text);
    return game;
  }

  test("lists the player's maps with food, par, best and medal", async () => {
    const game = withOwnMaps({ 'short.txt': SHORT_MAP }).press('c', 'end', 'enter', 'right').ticks(3).wait(1000);
    await game.saved();
    expect(game.press('escape', 'escape').text).toMatch(/► short \(yours\) +1 +1097 +3 +1097 +● gold/);
    expect(game.press('right').text).toMatch(/◄ hard ►[\s\S]*► short \(yours\) +1 +1094 +3 +-/);
  });

  test("shows a broken map's problem in place", () => {
    const game = withOwnMaps({ 'bad.txt': mapText('ob#+') }).press('c', 'end', 'enter');
    expect(game.text).toMatch(/Choose a map[\s\S]*bad:3:5: this food is walled off/);
  });

  test('moves and plays while the solver has not answered', () => {
    const game = new TestApp({ solver: () => undefined }).press('c', 'down');
    expect(game.text).toMatch(/► orchard +10 +…/);
    expect(game.press('enter').text).toContain('Food: 0/10');
  });

  test('opens a typed path, and shows what is wrong with a bad one', () => {
    const game = new TestApp({ files: { 'quite.txt': SHORT_MAP, 'junk.txt': 'hello' } }).type('cf');
    expect(game.type(`${game.folder}/nope`).press('enter').text).toContain('nope: cannot read: no such file');
    expect(game.press('ctrl-u').type(`${game.folder}/j`).press('tab', 'enter').text).toContain(
      'junk.txt:1:1: this is not a map',
    );
    expect(game.press('ctrl-u').type(`${game.folder}/q`).press('down', 'enter').text).toContain('Food: 0/1');
  });
});

test('a random maze is fixed by its seed and style, and plays', () => {
  const seeded = (...keys) =>
    new TestApp()
      .type('rt')
      .type('42')
      .press('enter', ...keys, 'enter').text;
  const first = seeded();
  expect(first).toContain('Food: 0/12');
  expect(seeded()).toBe(first);
  expect(seeded('right')).not.toBe(first);
});

describe('options', () => {
  test("apply at once, and keep the player's other settings", async () => {
    const game = new TestApp({ files: { 'config.toml': '# Mine\nfood_bonus = 7\n' } });
    await game.press('o', 'right', 'down', 'left', 'escape').saved();
    expect(game.read('config.toml')).toBe('# Mine\nfood_bonus = 7\nspeed = "fast"\ndifficulty = "easy"\n');
    expect(game.press('p').text).toContain('Lives: 5');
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
