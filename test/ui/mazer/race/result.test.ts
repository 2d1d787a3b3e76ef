import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CAMPAIGN } from '../../../../src/mazer/campaign/chapters';
import { parseMap } from '../../../../src/mazer/map/check';
import { findPar } from '../../../../src/mazer/par/par';
import { TestApp } from '../../../support/app';
import { mapText, SHORT_MAP } from '../../../support/maps.js';
import { crash, finish, goRight, HARD, win } from './support';

const ADA = { flags: { player: 'Ada' } };
const map = { name: 'test', board: parseMap(SHORT_MAP, 'test') };

describe('the result', () => {
  test('sets the time against par, and shows the places that the run took', async () => {
    const game = await win(new TestApp(ADA), 2).saved();
    expect(game.text).toMatch(
      /Map cleared[\s\S]*gold medal +new[\s\S]*0\.4 s from platinum[\s\S]*You .* 0:01\.0 +1095 points\n Par .* 0:00\.6 +\+0\.4 +1097 points/,
    );
    expect(game.text).toContain('Ada: 1st of 1 here, 2nd in all games');
    expect((await finish(game.press('r'), 3).saved()).text).toContain('Ada: still 1st of 1 here, 3rd in all games');
    expect(game.text).not.toContain(' new');
  });

  test('draws a longer bar for one tick more, however long the run', () => {
    const game = new TestApp(ADA).play(mapText(`o${'b'.repeat(76)}+`));
    const bars = goRight(game, 1, 77)
      .wait(1500)
      .lines.slice(4, 6)
      .map((line) => line.split('■').length);
    expect(bars[0]).toBeGreaterThan(bars[1]);
  });

  test("draws the route over par's, and marks where the most time went", async () => {
    const game = new TestApp({ ...ADA, width: 120, height: 50 }).play(mapText('obbbbbbb+', 'bbbbbbbbb'));
    game.press('right').ticks(2).press('down', 'right').ticks(4).press('up', 'right').ticks(4).wait(1500);
    expect(game.text).toMatch(/###▼ \+0\.4 #.*\n.*#O━→··┏━→1#.*\n.*# {2}┗━━┛ {3}#/);
    expect((await game.saved()).text).toContain('0.4 s lost on the way to food 1.');
  });

  test('shows the routes without colour too, with M', () => {
    const game = new TestApp({ ...ADA, colours: 0 }).play(mapText('obbbbbbb+'));
    expect([
      goRight(game, 0, 8).wait(1500).press('m').lines[2].slice(0, 11),
      game.press('escape').text.includes('Map cleared'),
    ]).toEqual(['#O─→────→1#', true]);
  });

  test("shows par's order and direction, and keeps its sentence whole and its figures apart", async () => {
    const files = { 'config.toml': 'starting_score = 500000' };
    const game = new TestApp({ ...ADA, files }).play(
      mapText(`+${'b'.repeat(9)}o${'b'.repeat(40)}+`, ...Array(4).fill('b'.repeat(52))),
    );
    game.press('down').ticks(4).press('right').ticks(41).press('up').ticks(4).press('down').ticks(4);
    game.press('left').ticks(51).press('up').ticks(4).wait(1500);
    expect(game.text).toMatch(/0:21\.6 +500092 points\n.* 0:12\.2 {2}\+9\.4 {2}500139 points/);
    expect(game.press('m').text).toMatch(/1.*→.*→.*2/);
    expect((await game.press('m').saved()).text).toMatch(/6\.2 s of 9\.4 s lost by your order, from food 1 on\./);
  });

  test("of a loss keeps par's route back until it is asked for, or the map has been cleared", () => {
    const game = crash(new TestApp({ ...ADA, files: HARD })).press('enter');
    expect([game.press('m').text.includes('→ par'), game.press('g').text.includes('→ par')]).toEqual([false, true]);
    finish(game.press('r')).press('r', 'up').ticks(1).press('enter');
    expect(game.press('m').text).toContain('→ par');
  });

  test('letters the warps, so that every number is food', () => {
    const game = goRight(new TestApp({ ...ADA, colours: 0 }).play(mapText('o1#1+')), 0, 2).wait(1500);
    expect(game.press('m').text).toContain('#Oa#a1');
  });

  test('waits for par, and then gives the medal', () => {
    let isKnown = false;
    const game = win(new TestApp({ ...ADA, solver: (...question) => (isKnown ? findPar(...question) : undefined) }));
    expect(game.text).toContain('Working out par');
    isKnown = true;
    expect(game.resize(80, 24).text).toContain('platinum medal');
  });

  test('of a game lost above 0 can make the top ten, and leaves no replay', async () => {
    const game = await crash(new TestApp({ ...ADA, files: HARD }))
      .press('enter')
      .saved();
    expect(game.text).toMatch(/A wall took your last life[\s\S]*0 of 1 food[\s\S]*Ada: 3rd in all games/);
    expect(existsSync(join(game.folder, 'replays'))).toBe(false);
  });

  test('of a score of 0 asks for no name, and leads to the next map', () => {
    const game = new TestApp({ files: { 'config.toml': 'starting_score = 2' } }).press('p', 'space').ticks(2);
    expect(game.text).toContain('the score ran out');
    expect(game.press('enter').text).toMatch(/R retry +N next map/);
    expect([game.press('n', 'p').text.includes(`Paused on ${CAMPAIGN[1].name}`), game.app.scenes.length]).toEqual([
      true,
      2,
    ]);
  });

  test('takes a line and a sequel from whoever asked for the game', async () => {
    const done = [];
    const game = new TestApp(ADA).go('play', map, {
      remark: () => 'Well run',
      next: { label: 'onward', open: () => done.push('n') },
    });
    expect((await finish(game).saved()).text).toMatch(/Well run[\s\S]*N onward/);
    game.press('n');
    expect(done).toEqual(['n']);
  });
});
