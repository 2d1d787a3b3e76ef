import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../src/mazer/rules/course';
import { STANDARD_RULES } from '../../src/mazer/rules/rules';
import { defaultMap, loadSetup } from '../../src/store/config/load';
import { withSetting } from '../../src/store/config/save';
import { scratch } from '../support/cli';

const setupOf = (text, flags = {}) => loadSetup(flags, scratch({ 'config.toml': text }));

test('an empty file gives the defaults, which are the standard rules', () => {
  const { config } = setupOf('');
  expect(config).toMatchObject({ map: 'map', speed: 'normal', snake_length: 5, theme: 'default', ghost: true });
  expect(['easy', 'normal', 'hard'].map((level) => rulesOf(config, level))).toEqual(Object.values(STANDARD_RULES));
});

test("the player's file overrides the defaults, and flags override both", () => {
  const { config } = setupOf('speed = "Fast"\ndifficulty = "HARD"\nlives = 9\nfood_bonus = 50', { difficulty: 'easy' });
  expect([config.speed, rulesOf(config)]).toEqual([
    'fast',
    { lives: 9, startingScore: 1000, foodBonus: 50, decay: 0.5 },
  ]);
});

test('a key that the player binds loses its default job', () => {
  expect(setupOf('[keys]\nstop = "S"\nup = ["i", "Up"]').config.keys).toMatchObject({
    stop: ['s'],
    down: ['down', 'j', '2'],
    up: ['i', 'up'],
  });
});

test('the default map is a name, or a path from the config file', () => {
  const own = setupOf('map = "sub/mine.txt"');
  expect(defaultMap(own).path).toBe(join(own.home.config, '../sub/mine.txt'));
  expect(defaultMap(setupOf('map = "Spiral"')).path).toMatch(/maps.08-spiral\.txt$/);
});

test('a path keeps its backslashes in single quotes, or doubled', () => {
  const maps = ["map = 'maps\\test.txt'", 'map = "maps\\\\test.txt"'].map((text) => setupOf(text).config.map);
  expect(maps).toEqual(['maps\\test.txt', 'maps\\test.txt']);
});

test('an escape that can only be meant as one is taken, and so is a backslash in a comment', () => {
  const lines = ['map = "caf\\u00e9"', 'map = "D:\\\\x64"', 'map = "spiral" # was "D:\\everyone"'];
  expect(lines.map((text) => setupOf(text).config.map)).toEqual(['café', 'D:\\x64', 'spiral']);
});

test('the club is a path from the config file, and the flag overrides it', () => {
  const { home } = setupOf('club = "friends"');
  expect(home.club).toBe(join(home.config, '../friends'));
  expect(setupOf('club = "friends"', { club: 'class' }).home.club).toMatch(/class$/);
});

test.each([
  ['\nspeed = fast', /:2:\d+: this is not valid TOML/],
  ['# mine\nlifes = 3', /:2: unknown key "lifes"; did you mean "lives"/],
  ['default_map = "x"', /did you mean "map"/],
  ['lives = 0', /:1: lives is 0; use a whole number from 1 to 99/],
  ['decay = 0.125', /at most 2 decimals/],
  ['speed = "warp"', /speed is "warp"; use "slow", "normal" or "fast"/],
  ['map = “spiral”', /:1:\d+: these are curly quotes/],
  ['[keys]\nup = [‘i’]', /:2:\d+: these are curly quotes/],
  ['speed = fast # not “slow”', /not valid TOML/],
  ['\nmap = "maps\\test.txt"', /:2: a backslash in double quotes/],
  ['club = "D:\\everyone"', /:1: a backslash in double quotes/],
  ['club = "games\\x64"', /:1: a backslash in double quotes/],
  ['club = "D:\\u2024"', /:1: a backslash in double quotes/],
  ['club = """\nD:\\everyone"""', /:1: a backslash in double quotes/],
  ['club = "C:\\Users\\me"', /:1:\d+: a backslash in double quotes/],
  ['[keys]\nup = "x"\ndown = "X"', /:3: "x" is bound to both up and down/],
  ['[keys]\npause = "F13"', /:2: "F13" is not a key/],
  ['[keys]\nlives = 3', /:2: lives is not a key; move it above \[keys\]/],
  ['[keys]\nrigth = "x"', /did you mean "right"/],
])('refuses %j', (text, message) => {
  expect(() => setupOf(text)).toThrow(message);
});

describe('saving a setting keeps the rest of the file', () => {
  const OWN = '# Mine\nspeed = \'slow\'  # for now\n\n# My keys\n[keys]\nghost = "x"\n';

  test.each([
    ['speed', 'fast', OWN.replace("'slow'", '"fast"')],
    ['ghost', false, OWN.replace('now\n', 'now\nghost = false\n')],
    ['map', 'a "$1" map', OWN.replace('now\n', () => 'now\nmap = "a \\"$1\\" map"\n')],
  ])('%s', (name, value, expected) => {
    expect(withSetting(OWN, name, value, 'config.toml')).toBe(expected);
  });

  test('when a comment mentions the setting', () => {
    const text = '# Try it. theme = "light" suits white\ntheme = "default"\n';
    expect(withSetting(text, 'theme', 'terminal', 'config.toml')).toBe(text.replace('"default"', '"terminal"'));
  });

  test('or leaves it alone, when it cannot be sure to', () => {
    expect(() => withSetting('map = """\nx"""\n', 'map', 'oak', 'config.toml')).toThrow(/edit the file by hand/);
  });
});
