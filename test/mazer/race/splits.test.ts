import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src/core/direction';
import { findPar } from '../../../src/mazer/par/par';
import { ticksToFood } from '../../../src/mazer/race/food-distances';
import { Pace } from '../../../src/mazer/race/pace';
import { Rivals } from '../../../src/mazer/race/rivals';
import { Run } from '../../../src/mazer/race/run';
import { MazerGame } from '../../../src/mazer/rules/game';
import { FOOD, move } from '../../../src/mazer/rules/tiles';
import { loadMap } from '../../../src/store/library';
import { ROOT } from '../../support/cli';
import { courseOn, steered } from './support';

/** The gap to the ghost after each input. */
function gapsOf(course, rivals, inputs) {
  const pace = new Pace(new Run(course, 3), rivals, 'normal');
  return [...inputs].map(
    (input) => [steered(course, typeof input === 'string' ? input : [input], pace.runner), pace.gap][1],
  );
}

function nearestFoodRoute({ board, rules }) {
  const game = new MazerGame(board, rules);
  const route = [];
  const distance = (from) => Math.min(...game.board.positionsOf(FOOD).map((food) => ticksToFood(board, from, food)));
  while (!game.ending) {
    route.push(
      DIRECTIONS.find(
        (way) => move(board, game.head, way) >= 0 && distance(move(board, game.head, way)) < distance(game.head),
      ),
    );
    game.step(route.at(-1));
  }
  return route;
}

const racing = (course, inputs) => new Rivals(course, 'best', steered(course, inputs).replay);

test('on downtown, the nearest food first is never ahead of par, and the last split is the finish', () => {
  const course = courseOn(loadMap(`${ROOT}/maps/23-downtown.txt`).board);
  const rivals = new Rivals(course, 'par');
  rivals.learnPar(findPar(course.board, course.rules));
  const route = nearestFoodRoute(course);
  const gaps = gapsOf(course, rivals, route).filter(Boolean);
  expect(gaps.filter(({ text, standing }) => text.startsWith('-') || standing === 'ahead')).toEqual([]);
  expect(gaps.at(-1)).toEqual({ text: `+${((route.length - rivals.par.ticks) / 5).toFixed(1)}`, standing: 'behind' });
});

test('an early meal that costs ticks later is behind at once', () => {
  const course = courseOn('+bbo+bbbb+');
  expect(gapsOf(course, racing(course, 'lllrrrrrrrrr'), 'r')).toEqual([{ text: '+0.4', standing: 'behind' }]);
});

test.each([
  ['few', 'o+b+'],
  ['many', `o+b${'+'.repeat(20)}`],
])('with %s food, a lead stops being green when the rival has eaten more', (_, picture) => {
  const course = courseOn(picture);
  const gaps = gapsOf(course, racing(course, `..${'r'.repeat(picture.length)}`), 'r....');
  expect(gaps.map(({ text, standing }) => `${text} ${standing}`)).toEqual([
    ...Array(4).fill('-0.4 ahead'),
    '-0.4 level',
  ]);
});

test('with much food, eaten in another order, there is no split', () => {
  const course = courseOn(`+o${'+'.repeat(20)}`);
  expect(gapsOf(course, racing(course, `l${'r'.repeat(21)}`), 'r')).toEqual([undefined]);
});

test('runs that are level in ticks are compared in time', () => {
  const course = courseOn('obb+');
  const rivals = new Rivals(course, 'best', { ...steered(course, 'rrr').replay, dashes: [[1, 2]] });
  expect(gapsOf(course, rivals, 'rrr').at(-1)).toEqual({ text: '+0.2', standing: 'behind' });
});

test('whatever is pressed, an exact par is never beaten in green', () => {
  const course = courseOn('+bb+b bbobb b+bb+');
  const rivals = new Rivals(course, 'par');
  rivals.learnPar(findPar(course.board, course.rules));
  const holds = (keys) => gapsOf(course, rivals, keys).every((gap) => gap?.standing !== 'ahead');
  fc.assert(fc.property(fc.array(fc.nat(3), { minLength: 30, maxLength: 30 }), holds), { seed: 1 });
});
