import { expect, test } from 'vitest';
import { Board } from '../../../src/core/board';
import { Action } from '../../../src/mario/rules/action';
import { MarioGame } from '../../../src/mario/rules/game';
import { Canvas } from '../../../src/ui/kit/canvas';
import { Frame } from '../../../src/ui/kit/frame';
import { makeTheme } from '../../../src/ui/kit/theme';
import { inksOf, sceneryOf } from '../../../src/ui/mario/art/picture';
import * as sprites from '../../../src/ui/mario/art/sprites';
import { tilingFor } from '../../../src/ui/mario/art/sprites';
import { drawLevel } from '../../../src/ui/mario/level-view';
import { LevelWindow } from '../../../src/ui/mario/level-window';
import { gridSize } from '../../../src/ui/mario/viewer/viewer';
import { world } from '../../support/worlds';

const themeOf = (name = 'default', colours = 256) => makeTheme(name, { colours, unicode: true });

const SHEETS = Object.fromEntries(Object.entries(sprites).filter(([name]) => /_\d+$|HEART/.test(name)));

/** What `draw` paints, as rows of palette indexes, two to a row of the screen. */
function pixelsOf({ width, height }, draw) {
  const frame = new Frame(width, height);
  draw(Canvas.over(frame, themeOf()));
  const { codes, styles } = frame;
  const colourAt = (cell, half) => (styles[cell] >> (frame.characterOf(codes[cell]) === '▀▄'[half] ? 9 : 0)) & 0x1ff;
  return Array.from({ length: 2 * height }, (_, y) =>
    Array.from({ length: width }, (_, x) => colourAt((y >> 1) * width + x, y & 1)),
  );
}

const SCENERY = sceneryOf(themeOf(), 1, 3);
const levelWith = (hero, size = { width: 44, height: 22 }) =>
  pixelsOf(size, (canvas) =>
    drawLevel(
      canvas,
      new Board(10, 10, 0x78),
      { top: 0, left: 0, rows: 10, columns: 10 },
      {
        scenery: SCENERY,
        inSprites: true,
        hero: { position: 55, power: 0, facesLeft: false, trail: [], ...hero },
      },
    ),
  );

test('every sprite is a rectangle of known inks, and those of a size are square', () => {
  const inks = `.${Object.keys(inksOf(themeOf())).join('')}`;
  for (const [name, set] of Object.entries(SHEETS)) {
    for (const sprite of Array.isArray(set) ? [set] : Object.values(set)) {
      const side = Number(/\d+$/.exec(name)?.[0]);
      for (const row of sprite) expect(row, name).toMatch(new RegExp(`^[${inks}]{${side || sprite[0].length}}$`));
      expect(sprite.length, name).toBe(side || sprite.length);
    }
  }
});

test.each([
  [80, 24, 4],
  [120, 35, 6],
  [200, 50, 8],
])('at %ix%i the classic world has sprites of %i pixels', (width, height, side) => {
  expect(tilingFor(gridSize({ width, height }), 10).items.coin.length).toBe(side);
});

test.each([44, 66, 96])('on a grid %i pixels wide, Mario differs by power and by the way he faces', (width) => {
  const poses = [0, 1, 2].flatMap((power) => [false, true].map((facesLeft) => ({ power, facesLeft })));
  expect(new Set(poses.map((pose) => levelWith(pose, { width, height: width / 2 }).join())).size).toBe(6);
});

test.each([44, 66, 96])('on a grid %i pixels wide, a fight or a find shows, and only where he stands', (width) => {
  const pixelsWith = (hero) => levelWith(hero, { width, height: width / 2 }).flat();
  const [away, standing] = [pixelsWith({ position: -1 }), pixelsWith({})];
  const his = standing.flatMap((pixel, at) => (pixel === away[at] ? [] : at));
  const [left, right] = [his[0] % width, his.at(-1) % width];
  const isHis = (at) => at >= his[0] && at <= his.at(-1) && at % width >= left && at % width <= right;
  for (const animation of ['meeting', 'jump', 'outcome', 'death', 'coin', 'extra-life', 'warp']) {
    for (const [progress, action] of [0, 0.5].flatMap((at) =>
      [Action.BeatBoss, Action.LostToKoopa].map((one) => [at, one]),
    )) {
      const pixels = pixelsWith({ event: { animation, progress, move: { action } } });
      const changed = pixels.flatMap((pixel, at) => (pixel === standing[at] ? [] : at));
      expect([changed.length > 0, changed.filter((at) => !isHis(at))], animation).toEqual([true, []]);
    }
  }
});

test('his trail runs off one edge and in at the other', () => {
  const edgesOf = (trail) => {
    const rows = levelWith({ position: trail.at(-1), trail });
    return [2, 41].map((x) => rows.some((row) => row[x] === SCENERY.trail));
  };
  expect([edgesOf([58, 59, 50, 51, 52]), edgesOf([54, 55, 56])]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test.each(['default', 'light', 'colour-blind', 'terminal'])('in the %s theme, five levels have five looks', (name) => {
  for (const colours of [8, 256]) {
    const walls = [1, 2, 3, 4, 5].map((level) => sceneryOf(themeOf(name, colours), level, 5).wall);
    expect(new Set(walls).size).toBe(5);
  }
});

test.each([
  [36, 7],
  [84, 24],
])('a window of %ix%i onto a game keeps Mario in view', (width, height) => {
  const game = new MarioGame({ world: world('9 16 1000 25 47 8 8 12'), seed: 'window', game: 0 });
  const window = new LevelWindow(game);
  for (let move = 0; move < 100; move++) {
    game.advance(1);
    window.follow();
    expect(
      pixelsOf({ width, height }, (canvas) => window.draw(canvas))
        .flat()
        .includes(inksOf(themeOf()).s),
    ).toBe(true);
  }
});

test.each(['default', 'light', 'colour-blind', 'terminal'])(
  "in the %s theme, the mark on Mario's cell has a colour of its own",
  (name) => {
    for (const colours of [8, 256]) {
      const theme = themeOf(name, colours);
      const inks = inksOf(theme);
      const coloursOf = (...sets) => [...sets.flatMap(Object.values).flat().join('')].map((letter) => inks[letter]);
      const floors = [1, 2, 3, 4, 5]
        .map((level) => sceneryOf(theme, level, 5))
        .flatMap(({ ground, speck, trail }) => [ground, speck, trail]);
      expect([...coloursOf(...Object.values(SHEETS)), ...floors]).not.toContain(inks.X);
    }
  },
);

test.each(['default', 'light', 'colour-blind'])("in the %s theme, his cap is no mushroom's or coin's", (name) => {
  for (const colours of [8, 256]) {
    const { h, r, y } = inksOf(themeOf(name, colours));
    expect([r, y]).not.toContain(h);
  }
  expect(SHEETS.HEROES_6.pl2[0]).toBe(SHEETS.HEROES_6.pl1[0]);
});
