import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SHORT } from '../../../store/results/support';
import { TestApp } from '../../../support/app';
import { mapText, SHORT_MAP } from '../../../support/maps.js';
import { crash, finish, HARD, storedReplays, win, wire } from './support';

const table = async (game) => (await game.saved()).read('score.txt');
const hasTable = async (game) => existsSync(join((await game.saved()).folder, 'score.txt'));

describe('the name', () => {
  test('is asked once a launch, with the last one offered', async () => {
    const game = win(new TestApp()).type('Ada Q. Quill?').press('enter');
    expect(await table(finish(game.press('r'), 1))).toContain('1097 Ada Q. Quill?\n1096 Ada Q. Quill?\n');
    expect(game.text).not.toContain('Full name');
    const later = win(new TestApp({ folder: game.folder }), 2);
    expect(later.text).toMatch(/Full name +Ada Q\. Quill\?/);
    expect(await table(later.press('enter'))).toContain('1095 Ada Q. Quill?\n');
  });

  test('is not asked with --player', async () => {
    expect(await table(win(new TestApp({ flags: { player: 'Bo' } })))).toContain('\n1097 Bo\n');
  });

  test('is corrected by C, for every run of the launch and onward', async () => {
    const game = await win(new TestApp({ flags: { player: 'Ada' } }), 5).saved();
    await finish(game.press('r'), 1).saved();
    expect(game.type('cBo').text).toContain('correct all 2 runs');
    await game.press('enter').saved();
    expect(await table(finish(game.press('r'), 2))).toContain('\n1096 Bo\n1095 Bo\n1092 Bo\n');
  });

  test('is handed over by C and Tab, for that entry and onward', async () => {
    const game = await win(new TestApp({ flags: { player: 'Ada' } }), 5).saved();
    await finish(game.press('r'), 1).saved();
    await game.type('cBo').press('tab').saved();
    expect(game.text).toMatch(/Your first clear[\s\S]*Bo: 1st of 2 here, 2nd in all games/);
    expect(await table(finish(game.press('r'), 2))).toContain('\n1096 Bo\n1095 Bo\n1092 Ada\n');
    expect(
      storedReplays(game)
        .map(({ player, ticks }) => `${player} ${ticks}`)
        .sort(),
    ).toEqual(['Ada 8', 'Bo 4']);
  });

  test.each([' ', '\u200b', '\u3164\u2800', '\u0301\ufe0f'])('cannot show as nothing, as %j does', async (name) => {
    const game = win(new TestApp()).type(name).press('enter');
    expect([game.text.includes('Type a name first'), await hasTable(game)]).toEqual([true, false]);
  });

  test.each([
    ['sally', 'right', 600],
    ['dave', 'd', 600],
    ['rita', 'right', 600],
    ['quinn', 'right', 350],
    ['sally', 'right', 100],
  ])('%s, after a win steered with %s, typed %i ms later, is saved whole', async (name, key, wait) => {
    const game = new TestApp().play(SHORT_MAP).press(key).ticks(3).wait(wait);
    for (const letter of name) game.press(letter).wait(90);
    expect(await table(game.press('enter'))).toContain(`\n1097 ${name}\n`);
  });

  test.each([
    ['held since the start', (game) => game.press('d').wait(500)],
    ['held from the last tick', (game) => game.press('right').wait(550).press('d').wait(650)],
  ])('takes no key that is %s', async (_, start) => {
    const game = start(new TestApp().play(SHORT_MAP));
    for (let repeat = 0; repeat < 60; repeat++) game.press('d').wait(30);
    expect(await table(game.type('Dad').press('enter'))).toContain('\n1097 Dad\n');
  });

  test('takes no turn that came too late', async () => {
    const game = new TestApp()
      .play(mapText('o', 'bb+'))
      .press('s', 'd')
      .ticks(3)
      .wait(150)
      .press('s')
      .wait(200)
      .press('d');
    expect(await table(game.wait(900).type('sam').press('enter'))).toContain('\n1097 sam\n');
  });

  test('is edited by Alt with a key, which is not Esc', async () => {
    const game = win(new TestApp());
    const send = wire(game);
    for (const bytes of ['Ada Wrong', '\x1b\x7f', 'Quill', '\x1bb', 'Q. ', '\r']) send(bytes).wait(300);
    expect(await table(game)).toContain('\n1097 Ada Q. Quill\n');
  });

  test.each([
    ['{red-fg}Bob{/}', '{red-fg}Bob{/}'],
    ['\x1b[31mRed\x07\x9b', 'Red'],
    ['Two\r\nq lines\n', 'Two q lines'],
    ['Zoë 李小龍 👩‍👩‍👧', 'Zoë 李小龍 👩‍👩‍👧'],
    ['龍'.repeat(70), '龍'.repeat(60)],
  ])('pasted as %j stays text', async (pasted, name) => {
    const game = win(new TestApp());
    game.app.handle([{ kind: 'paste', text: pasted }]);
    expect((await table(game.press('enter'))).split('\n')[1]).toBe(`1097 ${name}`);
    expect(game.text).toContain(name.slice(0, 7));
  });
});

describe('a place that has no name yet', () => {
  test.each(['', 'A l'])('is offered by the next launch, if the program ends after %j', async (keys) => {
    const game = win(new TestApp()).press(...keys.split(' ').filter(Boolean), 'ctrl-c');
    expect(await hasTable(game)).toBe(false);
    const next = new TestApp({ folder: game.folder });
    await expect.poll(() => next.text).toContain('Your 1,097 on test has no name on it. Press S to sign it.');
    expect(await table(next.press('s').type('Al').press('enter'))).toMatch(/^1200 .*\n1097 Al\n1008 /);
    expect([next.text.includes('no name'), readdirSync(join(game.folder, 'unsigned'))]).toEqual([false, []]);
  });

  test('is kept, once, if the program ends just after the name', async () => {
    expect(await table(win(new TestApp()).type('Al').press('enter', 'ctrl-c'))).toMatch(/^1200 .*\n1097 Al\n1008 /);
  });

  test('is given up by Esc, which keeps the ghost, and C takes it after all', async () => {
    const game = win(new TestApp()).press('escape');
    expect([await hasTable(game), game.app.records.bests().on(SHORT)?.score]).toEqual([false, 1097]);
    expect(await table(game.type('cAl').press('enter'))).toContain('\n1097 Al\n');
  });

  test('stays given up when the program ends', async () => {
    expect(await hasTable(win(new TestApp()).press('escape', 'q'))).toBe(false);
  });

  test('is not signed "rr" by R, R, Enter after a death, and takes the name that is given later', async () => {
    const game = crash(new TestApp({ files: HARD }))
      .wait(2000)
      .press('r', 'r', 'enter');
    expect(await hasTable(game)).toBe(false);
    expect(await table(finish(game).type('Al').press('enter'))).toMatch(/\n1094 Al\n1008 .*\n998 {2}Al\n/);
  });

  test.each(['escape', 'r escape'])('is offered on the way out by %s', async (keys) => {
    const game = crash(new TestApp({ files: HARD }))
      .wait(2000)
      .press(...keys.split(' '));
    expect(game.text).toMatch(/Number 3 among all games[\s\S]*Full name/);
    expect([await table(game.type('Al').press('enter')), game.app.scenes.length]).toEqual([
      expect.stringContaining('998  Al'),
      1,
    ]);
  });

  test.each(['q', 'r q'])(
    "is kept, and not under an earlier launch's name, when %s quits after a death",
    async (keys) => {
      const { folder } = await win(new TestApp({ files: HARD }))
        .type('Ada')
        .press('enter', 'q')
        .saved();
      const game = crash(new TestApp({ folder })).press(...keys.split(' '));
      expect(await table(game)).not.toContain('998');
      const next = new TestApp({ folder });
      await expect.poll(() => next.text).toContain('Your 998 on test has no name');
    },
  );
});

describe('a save that fails', () => {
  /** A file where each folder should be, and a table that is not text. */
  const BLOCKS = ['score.txt', 'replays'];
  const blocked = () => {
    const game = new TestApp();
    for (const name of BLOCKS) writeFileSync(join(game.folder, name), '\0');
    return win(game).type('Al').press('enter');
  };

  test('is shown, and once mended Enter saves the score and the replay', async () => {
    const game = await blocked().saved();
    expect(game.text).toMatch(/1097 points[\s\S]*Not saved; Enter tries again/);
    for (const name of BLOCKS) rmSync(join(game.folder, name));
    expect((await table(game.press('enter'))).match(/1097 Al/g)).toHaveLength(1);
    await game.press('q').saved();
    expect([storedReplays(game).map(({ player }) => player), game.app.losses]).toEqual([['Al'], []]);
  });

  test.each([
    ['at once', async (game) => game.press('q')],
    ['after it was shown', async (game) => (await game.saved()).press('escape', 'q')],
    ['after a second try', async (game) => (await game.saved()).press('enter', 'q')],
  ])('is printed once, with its figure and name, if the player leaves %s', async (_, leave) => {
    const { app } = await (await leave(blocked())).saved();
    expect(app.losses).toEqual([expect.stringMatching(/^Not saved: 1,097 points on test, by Al\. .*score\.txt/)]);
  });
});
