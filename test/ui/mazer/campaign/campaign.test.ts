import { expect, test } from 'vitest';
import { CAMPAIGN } from '../../../../src/mazer/campaign/chapters';
import { listShippedMaps, loadMap } from '../../../../src/store/library';
import { TestApp } from '../../../support/app';
import { SHORT_MAP } from '../../../support/maps.js';
import { fileRun, steerPar, withOwnMaps } from '../choose/support';

const MAPS = listShippedMaps().map(({ path }) => loadMap(path));
const ANN = { flags: { player: 'Ann' } };

test("the library is in the campaign's order", () => {
  expect(MAPS.map(({ name }) => name)).toEqual(CAMPAIGN.map(({ name }) => name));
});

test("the picker opens on the player's first map without a medal, at any speed", async () => {
  const game = withOwnMaps({ [`${MAPS[1].name}.txt`]: SHORT_MAP }, ANN);
  await fileRun(game, MAPS[0], { speed: 'slow' });
  await fileRun(game, MAPS[2]);
  await fileRun(game, MAPS[1], { player: 'Bo' });
  expect(game.go('chooseMap').text).toMatch(
    new RegExp(`Medals 2/${MAPS.length} +◆2[\\s\\S]*►.* shipped/${MAPS[1].name}`),
  );
});

test('the last map leads to the finale, which leads back to what is left', async () => {
  const game = new TestApp(ANN).go('play', MAPS.at(-1));
  await steerPar(game, MAPS.at(-1));
  expect(game.text).toContain('N finale');
  expect(game.press('n').text).toContain(`The last map is yours, with ${MAPS.length - 1} maps still to clear`);
  expect(game.wait(700).text).toContain('*');
  expect(game.text).toContain(`Enter play ${MAPS[0].name}`);
  expect(game.press('enter').text).toContain('Lives: 3');
});

test('with a medal on every map, the finale offers the weakest', async () => {
  const game = new TestApp(ANN);
  for (const map of MAPS) await fileRun(game, map, { late: map === MAPS[3] ? 5 : 0 });
  expect(game.go('finale').text).toMatch(
    new RegExp(`with 1 map short of par[\\s\\S]*◆  ★  ◆[\\s\\S]*Enter play ${MAPS[3].name}`),
  );
});
