import { describe, expect, test } from 'vitest';
import { valuesOf } from '../../../src/mario/world/world';
import { parseWorld } from '../../../src/mario/world/world-text';

const VALUES = [4, 7, 2, 30, 35, 15, 12, 8];
const NAMES = ['Levels', 'Grid size', 'Lives', 'Coins', 'Nothing', 'Goombas', 'Koopas', 'Mushrooms'];
const lines = (write = String) => VALUES.map((value, index) => write(value, NAMES[index], index)).join('\n');
const file = (values) => values.replaceAll(' ', '\n');

describe('reads the same as a clean file', () => {
  test.each([
    ['plain', `${lines()}\n`],
    ['spaces and empty lines', lines((value) => `\n  ${value} \t`)],
    ['percent signs', lines((value, _, index) => (index > 2 ? `${value}${index % 2 ? ' ' : ''}%` : value))],
    ['# comments', lines((value, name) => `${value} # ${name}`)],
    ['// comments', lines((value, name, index) => `${value}// ${name}, line ${index + 1}`)],
    ['comments above', lines((value, name) => `# ${name}\n${value}`)],
    ['labels', lines((value, name) => `${name}: ${value}`)],
    ['labels with =', lines((value, name) => `${name.toLowerCase()} = ${value}`)],
    ['labels after', lines((value, name) => `${value} ${name}`)],
    ['labels in a spreadsheet', lines((value, name) => `"${name}",${value}`)],
    ['labels that we do not know', lines((value, _, index) => `${'ABCDEFGH'[index]}: ${value}`)],
    ['one line with spaces', VALUES.join(' ')],
    ['one line with commas', VALUES.join(',')],
    ['one line with semicolons', `${VALUES.join('; ')};`],
    ['one line with labels', lines((value, name) => `${name}: ${value}`).replaceAll('\n', ', ')],
    ['a heading row', `${NAMES.join(',')}\n${VALUES.join(',')}`],
    ['a label on the first alone', lines((value, _, index) => (index === 0 ? `${value} levels` : value))],
    ['a title', `My world\n\n${lines()}`],
    ['a title that ends in a number', `World 2\n${lines()}`],
    ['a title that starts with a number', `2024 spring test\n${lines()}`],
    ['a title that names a level', `Mario level 1\n${lines()}`],
    ['prose below', `${lines()}\n\nLine # 1 is the levels.\n20 is a fair share.\n5\n`],
    ['prose below that starts with a number', `${lines()}\n4 levels is plenty`],
  ])('%s', (_, text) => {
    expect(valuesOf(parseWorld(text, 'w'))).toEqual(VALUES);
  });

  test('thousands', () => {
    expect(parseWorld(file('4 7 1,000 30 35 15 12 8'), 'w').lives).toBe(1000);
  });
});

describe('refuses, naming the line and the cause', () => {
  test.each([
    ['', /^w:1: the file is empty/],
    [file('4 7 2 30 35 15 20'), /^w:8: the mushroom share is missing/],
    [file('four 7 2 30 35 15 12 8'), /found 7 values \(line 1, "four", is not a number\)/],
    ...['World 4', 'World: 4', 'Level 4', '4 spring test'].flatMap((title) =>
      ['7\n2\n30\n35\n15\n12\n8', '7 2 30 35 15 12 8'].map((seven) => [
        `${title}\n${seven}`,
        /7 values .line 1, .*title/,
      ]),
    ),
    [lines((value, name) => (name === 'Levels' ? 'World 4' : `${name}: ${value}`)), /7 values .line 1, .*title/],
    [file('4 7 2 30 35 15 12 8 1'), /^w:9: a ninth value/],
    [file('4 7 2 30.5 34.5 15 12 8'), /^w:4: the coin share is 30.5, a fraction/],
    [file('4 7 2 30,5 34,5 15 12 8'), /^w:4: .*a fraction/],
    [file('4 7 1.000 30 35 15 12 8'), /^w:3: "1.000" could be a fraction or thousands/],
    [file('4 7 -2 30 35 15 12 8'), /^w:3: .*negative/],
    [file('4 7 \u22122 30 35 15 12 8'), /^w:3: .*negative/],
    [lines((value, name) => `${name}: ${name === 'Lives' ? -value : value}`), /^w:3: .*negative/],
    [file('4 7 2 30 35 lots 12 8'), /^w:6: "lots" is not a number; write the Goomba share/],
    ['4 7 2 30 35 lots 12 8', /^w:1: "lots" is not a number; write the Goomba share/],
    [file('4 7 2x 30 35 15 12 8'), /^w:3: "2x" is not a number/],
    [file('4 7 2 million 30 35 15 12 8').replace('2\nm', '2 m'), /^w:3: /],
    [file('0 7 2 30 35 15 12 8'), /^w:1: the number of levels is 0/],
    [file('4 0 2 30 35 15 12 8'), /^w:2: the grid size is 0/],
    [file('4 7 0 30 35 15 12 8'), /^w:3: the number of lives is 0/],
    [file('4 7 2 30 35 15 12 5'), /^w:8: the five shares sum to 97/],
    [file('2 1 2 30 35 15 12 8'), /^w:2: a 1x1 level cannot hold/],
    [file('10001 7 2 30 35 15 12 8'), /^w:1: .*to 10,000/],
    [file('4 2001 2 30 35 15 12 8'), /^w:2: .*to 2,000/],
    [file('26 2000 2 30 35 15 12 8'), /104,000,000 cells/],
    [file('4 7 1000001 30 35 15 12 8'), /^w:3: .*to 1,000,000/],
    [
      lines((value, name) => `${{ Coins: 'Nothing', Nothing: 'Coins' }[name] ?? name}: ${value}`),
      /^w:4: the label "Nothing"/,
    ],
    [lines((value, name) => `${value} # ${name.replace('Koopas', 'goombas')}`), /^w:7: the label "goombas"/],
    [`${NAMES.toReversed().join(',')}\n${VALUES.join(',')}`, /^w:2: the label "Mushrooms"/],
  ])('%j', (text, message) => {
    expect(() => parseWorld(text, 'w')).toThrow(message);
  });
});
