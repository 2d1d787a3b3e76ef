import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/core/direction';
import { CAMPAIGN, CHAPTERS, campaignStep } from '../../src/mazer/campaign/chapters';
import { findPar } from '../../src/mazer/par/par';
import { MazerGame } from '../../src/mazer/rules/game';
import { isShutOut } from '../../src/mazer/rules/reach';
import { STANDARD_RULES } from '../../src/mazer/rules/rules';
import { hasTile, move, tileOf, WALL } from '../../src/mazer/rules/tiles';
import { parNow } from '../../src/store/par-table';
import { DARK } from '../../src/ui/kit/palettes/dark';
import { LIGHT } from '../../src/ui/kit/palettes/light';
import { campaignFiles, survey } from '../player-model/table';
import { ROOT } from '../support/cli';

const GAMES = 150;
/** In lives: what so few games leave uncertain about a map's hardness. */
const NOISE = 0.2;

const files = campaignFiles(join(ROOT, 'maps'));
const steps = CAMPAIGN.map((step, index) => ({ ...step, ...survey(files[index], GAMES, parNow) }));
const named = (name) => steps.find((step) => step.name === name);
const tilesOf = ({ board }) => ['warp', 'gate'].filter((kind) => hasTile(board, kind)).join('+');
const tiled = steps.filter((step) => tilesOf(step) !== '');

test('the campaign is every shipped map once, from the default one on', () => {
  expect(files.toSorted()).toEqual(
    readdirSync(join(ROOT, 'maps'))
      .map((file) => join(ROOT, 'maps', file))
      .sort(),
  );
  expect([CAMPAIGN.length, campaignStep('map').number, campaignStep('mine')]).toEqual([32, 1, undefined]);
});

test('its words fit where they are shown, and no two chapters share a colour', () => {
  const tooLong = (texts, most) => texts.filter((text) => text?.length > most);
  expect(
    tooLong(
      CAMPAIGN.map(({ idea }) => idea),
      48,
    ),
  ).toEqual([]);
  expect(
    tooLong(
      CAMPAIGN.map(({ teaches }) => teaches),
      54,
    ),
  ).toEqual([]);
  const walls = [DARK, LIGHT].flatMap(({ places }) => CHAPTERS.map((_, index) => places[index + 1].wall));
  expect(new Set(walls).size).toBe(walls.length);
});

describe('the sixteen maps with warps or gates', () => {
  test('bring warps, then gates, then both, and the first of each says how', () => {
    const firsts = tiled.filter((step, index) => index === 0 || tilesOf(step) !== tilesOf(tiled[index - 1]));
    expect([tiled.length, ...firsts.map(tilesOf)]).toEqual([16, 'warp', 'gate', 'warp+gate']);
    expect(firsts.filter(({ teaches }) => !teaches)).toEqual([]);
  });

  test.each([
    ['moons', 'warp'],
    ['shoal', 'gate'],
  ])('one arrow from the start of %s leads through a %s and on to food', (name, kind) => {
    const teaches = DIRECTIONS.some((direction) => {
      const game = new MazerGame(named(name).board, STANDARD_RULES.normal);
      let hasMetTile = false;
      for (let event = game.step(direction); game.heading === direction && !game.ending; event = game.step()) {
        if (hasMetTile && event === 'ate') return true;
        hasMetTile ||= tileOf(game.board.cells[game.head]).kind === kind;
      }
      return false;
    });
    expect(teaches).toBe(true);
  });

  test('cannot shut a player out before the map that warns of it', () => {
    const canShutOut = ({ board }) => {
      const { head } = new MazerGame(board, STANDARD_RULES.normal);
      const gates = [...board.cells.keys()].filter((position) => tileOf(board.cells[position]).kind === 'gate');
      const beyond = gates.flatMap((gate) => DIRECTIONS.map((way) => move(board, gate, way))).filter((at) => at >= 0);
      return [head, ...beyond].some((at) => isShutOut({ map: board, board, head: at }));
    };
    expect(tiled.find(canShutOut)).toMatchObject({ name: 'bottle', teaches: expect.stringContaining('no way back') });
  });

  test('give no gold for always heading for the nearest food, but for the first', () => {
    expect(tiled.filter(({ medal }) => ['gold', 'platinum'].includes(medal)).map(({ name }) => name)).toEqual([
      'moons',
    ]);
  });

  test('give no ace for always heading for the nearest food, even in one faultless dash', () => {
    expect(tiled.filter(({ nearest, times }) => nearest <= times.ace).map(({ name }) => name)).toEqual([]);
  });

  test.each(tiled)('$name is cleared by the model at normal speed 60% of the time or more', ({ normal }) => {
    expect(normal).toBeGreaterThanOrEqual(0.6);
  });

  test.each(tiled)('$name needs neither the first row nor the last for par', ({ board, par }) => {
    const walled = board.clone();
    for (const row of [walled.rows[0], walled.rows.at(-1)]) row.fill(WALL);
    expect(findPar(walled, STANDARD_RULES.normal).ticks).toBe(par);
  });
});

describe('by the player model', () => {
  // The default map comes first whatever it measures.
  const hardnessIn = (chapter) =>
    steps
      .slice(1)
      .filter((step) => step.chapter === chapter)
      .map((step) => step.hardness);

  test.each(CHAPTERS)('the maps of $name rise in hardness', (chapter) => {
    const all = hardnessIn(chapter);
    expect(all.filter((hardness, index) => hardness < Math.max(...all.slice(0, index)) - NOISE)).toEqual([]);
  });

  test('every ace is within reach of practised hands, and few fall to a first try', () => {
    expect(steps.filter(({ practisedAce }) => practisedAce === 0).map(({ name }) => name)).toEqual([]);
    expect(steps.reduce((total, { firstAce }) => total + firstAce, 0) / steps.length).toBeLessThan(0.05);
  });

  test('each chapter is harder than the one before', () => {
    const means = CHAPTERS.map(hardnessIn).map((all) => all.reduce((total, one) => total + one) / all.length);
    expect(means).toEqual(means.toSorted((a, b) => a - b));
  });

  test.each([
    ['minotaur', 'normal', 0.26],
    ['hilbert', 'normal', 0.92],
    ['arcade', 'fast', 0.04],
    ['argyle', 'fast', 0.72],
  ])('%s at %s speed is cleared about as often as the model is tuned for', (name, speed, share) => {
    expect(Math.abs(named(name)[speed] - share)).toBeLessThan(0.12);
  });
});
