import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TestApp } from '../../../support/app';
import { SHORT_MAP } from '../../../support/maps.js';

/** Clears the short map, and waits until keys count again. */
const win = (game, dawdle = 0) => game.play(SHORT_MAP).ticks(dawdle).press('right').ticks(3).wait(1000);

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
