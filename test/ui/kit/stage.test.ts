import { describe, expect, test } from 'vitest';
import { characterKey } from '../../../src/ui/kit/input';
import { helpOf, hintsOf } from '../../../src/ui/kit/keys';
import { drawScreen, drawTabs } from '../../../src/ui/kit/widgets/chrome';
import { List } from '../../../src/ui/kit/widgets/list';
import { TextField } from '../../../src/ui/kit/widgets/text-field';
import { TestApp } from '../../support/app';

/** A scene that notes which of its rows ran. */
function probe(rows, options) {
  const game = new TestApp(options);
  const ran = [];
  const keys = rows.map((row) => ({ ...row, run: () => ran.push(row.hint) }));
  game.open({ keys, draw: (canvas) => drawScreen(canvas, 'Probe', '', hintsOf(keys)) });
  return { game, ran, keys };
}

describe('a key table', () => {
  test('hints and helps with just the keys that it dispatches', () => {
    const { game, ran, keys } = probe([
      { keys: ['x'], hint: 'first' },
      { keys: ['x', 'y'], hint: 'second', help: 'the second thing' },
      { keys: ['z'], hint: 'later', when: false },
    ]);
    game.type('xyz');
    expect(ran).toEqual(['first', 'second']);
    expect(game.lines[23].trim()).toBe('X first   Y second');
    expect(helpOf(keys)).toEqual([
      ['X', 'first'],
      ['Y', 'the second thing'],
      ['Z', 'later'],
    ]);
    expect(game.press('?').text).toMatch(/Y +the second thing/);
  });

  test('whose hints do not fit keeps the last, and points to the help', () => {
    const { game } = probe([...'abcdefghij'].map((key) => ({ keys: [key], hint: `do thing ${key}` })));
    expect(game.lines[23]).toMatch(/A do thing a.* \? more +J do thing j$/);
  });

  test.each([
    ['Cyrillic', 'ЦфыВ'],
    ['Greek', 'ςαΣδ'],
  ])('takes %s letters by their place on the keyboard', (_, typed) => {
    const { game, ran } = probe([...'wasd'].map((key) => ({ keys: [key], hint: key })));
    game.type(typed);
    expect(ran.join('')).toBe('wasd');
  });

  test('leaves a Cyrillic letter alone if the player has bound it', () => {
    const files = { 'config.toml': '[keys]\nstop = "ц"' };
    const { game, ran } = probe(
      [
        { keys: ['w'], hint: 'w' },
        { keys: ['ц'], hint: 'own' },
      ],
      { files },
    );
    game.type('ц');
    expect(ran).toEqual(['own']);
  });
});

describe('the way out', () => {
  test.each([['q'], ['й'], ['λ;']])('is the key in the place of Q (%s)', (typed) => {
    expect(probe([]).game.type(typed).exits).toEqual(['quit']);
  });

  test('is not a semicolon on a Latin keyboard', () => {
    expect(probe([]).game.type('λx;').exits).toEqual([]);
  });

  test('is Ctrl-Q when Q steers, and the help says so', () => {
    const { game } = probe([], { files: { 'config.toml': '[keys]\nup = "z"\nleft = "q"' } });
    expect(game.press('q', '?').text).toMatch(/Ctrl-Q Ctrl-C +quit/);
    expect(game.exits).toEqual([]);
    expect(game.press('ctrl-q').exits).toEqual(['quit']);
  });
});

test('Ctrl-L has the terminal draw every cell again', () => {
  expect(probe([]).game.press('ctrl-l').wipes).toBe(1);
});

describe('a list', () => {
  function listed() {
    const game = new TestApp();
    const list = new List(Array.from({ length: 50 }, (_, index) => `item ${index}.`));
    const opened = [];
    const keys = [list.binding(game.app), { keys: ['enter'], hint: 'open', run: () => opened.push(list.selected) }];
    const draw = (canvas) => {
      drawScreen(canvas, 'List', '', hintsOf(keys));
      drawTabs(canvas.part(0, 1), ['one', 'two'], 'one', (tab) => opened.push(tab));
      list.draw(canvas.part(4, 2, 30, 10), (row, item) => row.text(0, 0, item));
    };
    return { game: game.open({ keys, draw }), list, opened };
  }

  test('selects on a click without moving under the mouse, and opens on a second', () => {
    const { game, opened } = listed();
    game.mouse('press', 8, 11);
    expect([game.lines[11].slice(4, 13), opened]).toEqual(['► item 9.', []]);
    game.mouse('press', 8, 11);
    expect(opened).toEqual(['item 9.']);
  });

  test('follows the wheel and the keypad, with the cursor resting on the selected row', () => {
    const { game, list } = listed();
    game.mouse('wheel-down', 0, 0).type('228');
    expect([list.index, game.frame.focus]).toEqual([2, { x: 6, y: 4 }]);
  });

  test('has tabs and hints that can be clicked', () => {
    const { game, opened } = listed();
    game.click('two').click('Enter open');
    expect(opened).toEqual(['two', 'item 0.']);
  });
});

test('the mouse is left to the terminal on a screen with nothing to choose', () => {
  expect(probe([{ keys: ['x'], hint: 'do' }]).game.frame.wantsMouse).toBe(false);
});

test.each([
  [['alt-backspace'], 'Ada King !'],
  [['ctrl-w', 'ctrl-w'], 'Ada !'],
  [['alt-b', 'alt-b'], 'Ada !King Noel'],
  [['word-left'], 'Ada King !Noel'],
  [['home', 'alt-f'], 'Ada! King Noel'],
  [['home', 'word-right', 'alt-d'], 'Ada! Noel'],
  [['alt-x'], 'Ada King Noel!'],
])('in a field, %j edits by word', (names, expected) => {
  const field = new TextField(60);
  field.insert('Ada King Noel');
  for (const name of names) field.key({ name: name.replace('word-', ''), text: '', byWord: name.startsWith('word-') });
  field.key(characterKey('!'));
  expect(field.value).toBe(expected);
});
