import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TestApp } from '../../../support/app';
import { SHORT_MAP } from '../../../support/maps.js';
import { crash, HARD, LONG_MAP, storedReplays, win, wire } from './support';

const ADA = { flags: { player: 'Ada' } };
const score = (game) => Number(/Score: (\d+)/.exec(game.text)[1]);
const running = (options) => new TestApp(options).play(LONG_MAP).press('right').ticks(2);

describe('the start', () => {
  test('waits for the first key, with no timer and nothing over the board, and says so', () => {
    const game = new TestApp().play(LONG_MAP).wait(60_000).press('f');
    expect([game.lines[0], game.clock.timers]).toEqual([expect.stringMatching(/Score: 1000.*Steer to start/), []]);
    expect(game.lines.slice(1, 23).join('')).toMatch(/^[# O+]+$/);
  });

  test('is left by one Esc', () => {
    expect(new TestApp().play(LONG_MAP).press('escape').app.scenes).toHaveLength(1);
  });

  test.each([0, 2999, 3100])('a key after %i ms is taken at tick 0, so par can be matched', async (wait) => {
    const game = await new TestApp(ADA).play(SHORT_MAP).wait(wait).press('right').wait(3000).saved();
    expect(game.text).toMatch(/platinum medal[\s\S]*Now dash it/);
    expect(storedReplays(game)).toMatchObject([
      { turns: '0:right', ticks: 3, player: 'Ada', speed: 'normal', pauses: 0 },
    ]);
  });

  test('has a countdown after a pause, which hides neither the snake nor any food', () => {
    const rows = Array.from({ length: 24 }, (_, y) => (y === 11 ? `${'b'.repeat(36)}+b+bo+b+` : '').padEnd(80, 'b'));
    expect(new TestApp().play(rows.join('\n')).press('space').ticks(1).press('p', 'enter').lines[12]).toMatch(
      /\+ \+ O\+ \+/,
    );
  });
});

describe('a pause', () => {
  test.each(['p, p', 'p, enter', '?, escape p', 'escape, p'])(
    '%s hides the board, and ends with the countdown',
    (keys) => {
      const [pause, resume] = keys.split(', ');
      const game = running().press(pause);
      expect([game.text.includes('####'), game.clock.timers]).toEqual([false, []]);
      game.wait(9000).press(...resume.split(' '));
      expect([game.text.includes('####'), score(game.wait(3199)), score(game.wait(1))]).toEqual([true, 998, 997]);
    },
  );

  test('does not flicker while P is held, going in or coming out', () => {
    const game = running();
    const hold = () =>
      [0, 660, ...Array(40).fill(33)].map((wait) => game.wait(wait).press('p').text.includes('Paused'));
    expect(new Set(hold())).toEqual(new Set([true]));
    game.wait(300);
    expect(new Set(hold())).toEqual(new Set([false]));
  });

  test('is marked in the record, unless it was before the start', async () => {
    const game = new TestApp(ADA).play(SHORT_MAP).press('p', 'enter', 'right').ticks(1).press('p', 'enter');
    expect(storedReplays(await game.wait(9000).saved())).toMatchObject([{ ticks: 3, pauses: 1 }]);
  });

  test('ends with the head showing the way that it will go on', () => {
    expect(running().press('p', 'enter').lines[2]).toMatch(/^#OO► /);
  });

  test('takes no steering', () => {
    expect(running().press('p', 'down', 'enter').wait(3200).lines[2]).toMatch(/^#OOOO /);
  });
});

describe('Esc', () => {
  test.each(['escape', 'p escape'])(
    'after %s the run is paused, and one more gives it up and saves nothing',
    async (keys) => {
      const game = running(ADA).press(...keys.split(' '));
      expect(game.text).toMatch(/Paused[\s\S]* {2}Esc give up/);
      await game.press('escape').saved();
      expect(game.app.scenes).toHaveLength(1);
      await game.press('q').saved();
      expect(readdirSync(game.folder)).toEqual([]);
    },
  );

  test('as the first half of a split arrow costs nothing, even twice running', async () => {
    const game = new TestApp(ADA).play(LONG_MAP).press('space');
    const send = wire(game);
    for (const tail of ['[B', '[C']) {
      send('\x1b').wait(800);
      expect(game.text).toContain('Paused');
      send(tail);
      expect(game.text).not.toContain('Paused');
    }
    expect(storedReplays(await game.wait(9000).saved())).toMatchObject([
      { turns: expect.stringMatching(/^\d:down \d:right$/), pauses: 0 },
    ]);
  });

  test('as half of a split arrow does not end a pause that was meant', () => {
    const game = running().press('p');
    const send = wire(game);
    for (const _ of [1, 2]) {
      send('\x1b').wait(800);
      send('[A');
    }
    expect(game.wait(9000).text).toMatch(/Score: 998[\s\S]*Paused/);
  });

  test.each(['\x1b\x7f', '\x1bb', '\x1b[1;3D', '\x1br', '\x1bq'])('is not Alt with a key, as in %j', (bytes) => {
    const game = running();
    const send = wire(game);
    send(bytes).ticks(1);
    expect(score(send(bytes).ticks(1))).toBe(996);
  });
});

describe('R restarts', () => {
  test.each([
    ['in play', () => running()],
    ['paused', () => running().press('p')],
    ['as it crashes', () => crash(new TestApp({ files: HARD }))],
    ['long after a crash', () => crash(new TestApp({ files: HARD })).wait(9000)],
    ['at the finish', () => new TestApp(ADA).play(SHORT_MAP).press('right').ticks(3)],
    ['on the result', () => win(new TestApp(ADA))],
  ])('%s', (_, start) => {
    const game = start().press('r').wait(2900);
    expect([game.lines[0], game.app.scenes.length]).toEqual([
      expect.stringMatching(/Score: 1000.*Steer to start.*Food: 0/),
      2,
    ]);
  });

  test('and the run that it ends does not count', async () => {
    const game = await running(ADA).press('r', 'q').saved();
    expect(readdirSync(game.folder)).toEqual([]);
  });

  test('unless the player has given it another job', () => {
    const game = new TestApp({ files: { 'config.toml': '[keys]\nright = "r"' } }).play(LONG_MAP);
    expect(game.text).toContain('Ctrl-R restart');
    expect(score(game.press('r').ticks(2).press('r').ticks(1))).toBe(997);
    expect(score(wire(game)('\x12'))).toBe(1000);
  });

  test('and counts the tries that began', () => {
    const game = new TestApp({ width: 120, height: 35 })
      .play(LONG_MAP)
      .press('r', 'r', 'right')
      .ticks(1)
      .press('r', 'r');
    expect(game.lines[0]).toContain('try 2');
  });
});
