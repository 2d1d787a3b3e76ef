// Every screen, in windows either side of each size at which a layout changes.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { widthOf } from '../../src/core/text-cells';
import { recordLog } from '../../src/mario/show/recording';
import { openMap } from '../../src/store/library';
import { Canvas } from '../../src/ui/kit/canvas';
import { TestApp } from '../support/app';
import { ROOT } from '../support/cli';
import { pretendArcade } from '../support/guests';
import { mapText } from '../support/maps.js';

const SIZES = ['80x24', '82x30', '100x26', '116x34', '120x35', '160x45', '162x28', '200x50', '260x70'];
const LANE = mapText(`ob${'+b'.repeat(25)}`);
const LARGE = `size 75x230\no#${'b'.repeat(227)}+${`\n${'bbbbbbbbb#'.repeat(22)}bbbbbbbbbb`.repeat(74)}`;
const LOG = readFileSync(join(ROOT, 'test/golden/mario-log.txt'), 'utf8');

/** Draws the screen at a size, and lists each text that was cut short, or written over another's letters. */
function faultsOf(game, width, height) {
  const faults = [];
  const letters = Array(width * height).fill(false);
  let writing = false;
  const { text, put, repeat } = Canvas.prototype;
  const placeOf = (canvas, x, y) => (canvas.top + y) * width + canvas.left + x;
  // Not spies, which would keep a record of each of a million calls.
  Object.assign(Canvas.prototype, {
    text(x, y, words, style) {
      const isCut = y < 0 || y >= this.height || x < 0 || x + widthOf(words.trimEnd()) > this.width;
      if (isCut && words.trim()) faults.push(`cut: ${words}`);
      writing = { words };
      const end = text.call(this, x, y, words, style);
      writing = false;
      return end;
    },
    put(x, y, character, style) {
      const place = placeOf(this, x, y);
      const isShown = x >= 0 && y >= 0 && x < this.width && y < this.height;
      const under = isShown && writing && letters[place];
      if (under && under.words !== writing.words) faults.push(`over "${under.words}": ${writing.words}`);
      if (isShown) letters[place] = writing && /[\p{L}\d]/u.test(character) && writing;
      put.call(this, x, y, character, style);
    },
    // A box or a band that is laid on top starts afresh.
    repeat(x, y, count, character, style) {
      if (y >= 0)
        letters.fill(false, placeOf(this, Math.max(0, x), y), placeOf(this, Math.min(x + count, this.width), y));
      repeat.call(this, x, y, count, character, style);
    },
  });
  try {
    game.resize(width, height);
  } finally {
    Object.assign(Canvas.prototype, { text, put, repeat });
  }
  return [...new Set(faults)];
}

const shipped = (game, name) => game.go('play', openMap(name, game.app.home));
const won = (game) => game.play(LANE).press('space').ticks(2).press('right').ticks(50).wait(1500).saved();
const lostAtOnce = (game, map = LANE) =>
  game
    .play(map)
    .press(map === LANE ? 'up' : 'right')
    .wait(9000);

function imported(game) {
  const path = join(game.folder, 'drawn.txt');
  writeFileSync(path, '+--+--+--+\n|S       |\n+--+--+  +\n|G       |\n+--+--+--+\n');
  return game.go('importMaze', game.app.files, path).app.top.ready;
}

/** Six guests, of whom the last is looked at. */
function inArcade(reach) {
  return async () => {
    const enter = pretendArcade();
    const guests = ['Ann', 'Bartholomew Featherstonehaugh', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => enter(name));
    for (const guest of guests.slice(0, -1)) guest.press('v', 'enter');
    await reach(guests.at(-1), guests.slice(0, -1));
    return guests.at(-1);
  };
}
const start = (others) =>
  others
    .map((guest) => guest.press('enter'))[0]
    .wait(14_000)
    .press('left')
    .ticks(5);

const SCREENS = {
  ...Object.fromEntries(
    ['', 'p', 'c', 'cv', 'f', 'n', 'nc', 'd', 'v', 'e', 'ee', 'm', 'l', 'mt', 't', 's', 'o', '?', 'p?'].map((keys) => [
      `keys "${keys}"`,
      (game) => game.type(keys),
    ]),
  ),
  'a tip on an open map': (game) => shipped(game, 'shoal'),
  'a long tip': (game) => shipped(game, 'hourglass'),
  'a run beside a ghost': (game) => game.play(LANE).press('g', 'space').ticks(9).press('right').ticks(9),
  'a pause': (game) => game.play(LANE).press('right').ticks(40).press('p'),
  'a large map': (game) => game.play(LARGE).press('down').ticks(3),
  'the whole of a large map': (game) => game.play(LARGE).press('m'),
  'a finish': (game) => game.play(LANE).press('right').ticks(50),
  'a crash': (game) => lostAtOnce(game),
  practice: (game) => lostAtOnce(game).press('e'),
  'the result of a loss': (game) => lostAtOnce(game).press('enter').saved(),
  'the result of a loss on a large map': async (game) =>
    (await lostAtOnce(game, LARGE).press('enter').saved()).press('g'),
  'the top ten of a win': won,
  'the route of a win': async (game) => (await won(game)).press('m'),
  'the tables after a win': async (game) => (await won(game)).press('t'),
  'the picker after a win': async (game) => (await won(game)).press('escape', 'c'),
  'a replay': async (game) => (await won(game)).press('w').ticks(9),
  'versus, counting down': (game) => game.press('v', 'enter'),
  'versus, paused': (game) => game.press('v', 'enter', 'a', 'right').ticks(3).press('p'),
  'the finale': (game) => game.go('finale'),
  'an import': imported,
  "an import's file": (game) => imported(game).then(() => game.press('v')),
  "a map's mistakes": (game) => {
    const path = join(game.folder, 'slip.txt');
    writeFileSync(path, mapText('0b+?', '#+', '1'));
    return game.go('editFile', game.app.files, { path, isShipped: false });
  },
  'a challenge': async (game) => (await won(game)).press('s'),
  'a log': (game) =>
    game.go('watchLog', recordLog([LOG], 'a.log', undefined, { compress: Buffer.from, decompress: String })),
  'the lobby': inArcade((guest) => guest.press('v')),
  'a room': inArcade((guest) => guest.press('v', 'enter')),
  'a race': inArcade((guest, others) => start([guest.press('v', 'enter'), ...others])),
  'watching a race': inArcade((guest, others) => start(others) && guest.press('v', 'v')),
  'a cup': (game) => game.press('v', 'u', 'c'),
  'the order of a race': inArcade((guest, others) => start(others) && guest.press('v', 'v', 'o')),
  'a podium': inArcade((guest, others) => start([guest.press('v', 'enter'), ...others]).wait(60_000)),
};

const seen = new Set();

test.each(Object.entries(SCREENS))('%s has no text cut short or written over', async (_, reach) => {
  const local = new TestApp({ flags: { player: 'Ada Lovelace' }, files: { 'config.toml': 'lives = 1' } });
  const reached = await reach(local);
  const game = reached instanceof TestApp ? reached : local;
  seen.add(game.app.top.constructor.name);
  const faults = SIZES.flatMap((size) =>
    faultsOf(game, ...size.split('x').map(Number)).map((fault) => `${size} ${fault}`),
  );
  expect(faults).toEqual([]);
});

test('that was every scene', () => {
  const sources = readdirSync(join(ROOT, 'src/ui'), { recursive: true }).filter((name) => name.endsWith('.ts'));
  const scenes = sources.flatMap(
    (name) => readFileSync(join(ROOT, 'src/ui', name), 'utf8').match(/(?<=^export class )\w+Scene\b/gm) ?? [],
  );
  expect(scenes.filter((scene) => !seen.has(scene))).toEqual([]);
});
