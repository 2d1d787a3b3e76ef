import fc from 'fast-check';
import { Board } from '../../../src/core/board';
import { DIRECTIONS } from '../../../src/core/direction';
import { Random } from '../../../src/core/random';
import { boardProblems, unreachableFood } from '../../../src/mazer/map/check';
import { MazerGame, STOP } from '../../../src/mazer/rules/game';
import { BLANK, FOOD, START, WALL } from '../../../src/mazer/rules/map';
import { GATES, WARPS } from '../../../src/mazer/rules/tiles';

export const draw = (picture) => Board.fromLines(picture.trim().split(/\s+/));

export const scoring = (startingScore, foodBonus, decay = 1) => ({ lives: 1, startingScore, foodBonus, decay });

/** Maps of up to 5×9 with up to six food, all within reach. */
export const smallMaps = fc
  .record({
    height: fc.integer({ min: 1, max: 5 }),
    width: fc.integer({ min: 2, max: 9 }),
    walls: fc.array(fc.nat(), { maxLength: 8 }),
    food: fc.array(fc.nat(), { minLength: 3, maxLength: 6 }),
    start: fc.nat(),
  })
  .map(({ height, width, walls, food, start }) => {
    const map = new Board(height, width, BLANK);
    for (const at of walls) map.cells[at % map.cells.length] = WALL;
    for (const at of food) map.cells[at % map.cells.length] = FOOD;
    map.cells[start % map.cells.length] = START;
    for (const position of unreachableFood(map)) map.cells[position] = BLANK;
    return map;
  })
  .filter((map) => map.cells.includes(FOOD));

/** Maps of up to 5×9 with gates, warps and up to six food, which may be out of reach. */
export const anyTiledMaps = fc
  .record({
    height: fc.integer({ min: 1, max: 5 }),
    width: fc.integer({ min: 4, max: 9 }),
    walls: fc.nat(8),
    gates: fc.array(fc.constantFrom(...GATES), { maxLength: 10 }),
    pairs: fc.nat(2),
    food: fc.integer({ min: 2, max: 6 }),
    seed: fc.nat(),
  })
  .filter(({ height, width, pairs, food }) => height * width > 2 * pairs + food)
  .map(({ height, width, walls, gates, pairs, food, seed }) => {
    const warps = WARPS.slice(0, pairs);
    const tiles = [START, ...Array(food).fill(FOOD), ...warps, ...warps, ...gates, ...Array(walls).fill(WALL)];
    return strewn(new Board(height, width, BLANK), tiles, seed);
  });

/** Those of them that pass the check. */
export const tiledMaps = anyTiledMaps.filter((map) => boardProblems(map).length === 0);

/** Puts tiles on blanks at random, for as long as there are blanks. */
export function strewn(map, tiles, seed) {
  const random = new Random(seed);
  const blanks = map.positionsOf(BLANK);
  for (const tile of tiles.slice(0, blanks.length)) map.cells[blanks.splice(random.below(blanks.length), 1)[0]] = tile;
  return map;
}

/** Scores so low that they decide which routes are open. */
export const tightRules = fc
  .tuple(fc.nat(7), fc.nat(5), fc.constantFrom(0, 0.33, 0.5, 1, 1, 1, 1.5, 2, 100))
  .map(([start, bonus, decay]) => scoring(start, bonus, decay));

export function play(map, rules, inputs) {
  const game = new MazerGame(map, rules);
  for (const input of inputs) game.step(input);
  return game;
}

/** The quickest cleared game, if there is one, by trying every input on every tick. It knows nothing of the solver. */
export function bruteForce(map, rules, opening = []) {
  const [seen, food] = [new Set(), map.positionsOf(FOOD)];
  const queue = [opening];
  for (const inputs of queue) {
    for (const input of [...DIRECTIONS, STOP]) {
      const game = play(map, rules, [...inputs, input]);
      if (game.ending === 'cleared') return game;
      const state = food.reduce((bits, at) => 2 * bits + Number(game.board.cells[at] === FOOD), game.head);
      if (!game.ending && !seen.has(state)) queue.push([...inputs, input]);
      seen.add(state);
    }
  }
  return undefined;
}
