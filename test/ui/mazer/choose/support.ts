import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIRECTION_NAMES } from '../../../../src/core/direction';
import { turnsOf } from '../../../../src/mazer/race/replay';
import { courseOf } from '../../../../src/mazer/rules/course';
import { MazerGame } from '../../../../src/mazer/rules/game';
import { parNow } from '../../../../src/store/par-table';
import { file } from '../../../store/results/support';
import { TestApp } from '../../../support/app';

export function withOwnMaps(maps, options) {
  const game = new TestApp(options);
  mkdirSync(join(game.folder, 'maps'));
  for (const [name, text] of Object.entries(maps)) writeFileSync(join(game.folder, 'maps', name), text);
  return game;
}

export function parRoute({ app }, map) {
  const { board, rules } = courseOf(map, app.config);
  return parNow(board, rules).route;
}

/** Stores a run that waits `late` ticks and then takes par's route. */
export function fileRun(game, map, { player = 'Ann', late = 0, speed = 'normal', date = game.app.host.today() } = {}) {
  const course = courseOf(map, game.app.config);
  const route = parRoute(game, map);
  const played = new MazerGame(course.board, course.rules);
  for (const input of [...new Array(late), ...route]) played.step(input);
  const turns = turnsOf(route).map(([tick, input]) => [tick + late, input]);
  return file(game.app.home, { ...course, turns, ticks: played.ticks, score: played.score, speed, date }, player);
}

/** Plays par's route at the keyboard, and waits for the result. */
export async function steerPar(game, map) {
  for (const direction of parRoute(game, map)) game.press(DIRECTION_NAMES[direction]).ticks(1);
  await game.wait(3000).saved();
  return game;
}
