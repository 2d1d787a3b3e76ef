import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { OFF_BOARD } from '../../src/core/board';
import { DIRECTIONS } from '../../src/core/direction';
import { checkMap } from '../../src/mazer/map/check';
import { isFair } from '../../src/mazer/map/generate/fair';
import { MOST_FOOD_FOR_EXACT } from '../../src/mazer/par/exact';
import { findPar } from '../../src/mazer/par/par';
import { FOOD, formatMap, startOf, WALL } from '../../src/mazer/rules/map';
import { DIFFICULTIES, STANDARD_RULES } from '../../src/mazer/rules/rules';

const FOLDER = new URL('../../maps/', import.meta.url);
const TICKS_A_CLOSE_TURN = 50;

const maps = readdirSync(FOLDER)
  .sort()
  .map((file) => ({ file, text: readFileSync(new URL(file, FOLDER), 'utf8') }))
  .map((map) => ({ ...map, ...checkMap(map.text) }));
const numbered = maps.filter(({ file }) => file !== 'map.txt');

/** 1 for a turn that hits a wall if it comes one tick late, 1/2 if two ticks late, and so on. The edge is harmless. */
function closeness(board, position, heading) {
  let ticks = 1;
  for (let at = board.neighbour(position, heading); at !== OFF_BOARD; at = board.neighbour(at, heading), ticks++) {
    if (board.cells[at] === WALL) return 1 / ticks;
  }
  return 0;
}

/** The least effort of a drive between two cells: the closeness of its turns, and a little for each tick. */
function effort(board, from, to) {
  const least = new Map(DIRECTIONS.map((heading) => [4 * from + heading, 0]));
  const changed = new Set(least.keys());
  let best = Infinity;
  for (const state of changed) {
    changed.delete(state);
    const [position, heading] = [state >> 2, state & 3];
    if (position === to) best = Math.min(best, least.get(state));
    const turn = closeness(board, position, heading);
    for (const direction of DIRECTIONS) {
      const next = board.neighbour(position, direction);
      if (next === OFF_BOARD || board.cells[next] === WALL) continue;
      const total = least.get(state) + 1 / TICKS_A_CLOSE_TURN + (direction === heading ? 0 : turn);
      if (total >= (least.get(4 * next + direction) ?? Infinity) || total >= best) continue;
      least.set(4 * next + direction, total);
      changed.add(4 * next + direction);
    }
  }
  return best;
}

/** The effort of a careful player who takes the food in par's order. */
function difficulty(board) {
  let head = startOf(board);
  const cells = findPar(board, STANDARD_RULES.normal).route.map((direction) => {
    head = board.neighbour(head, direction);
    return head;
  });
  const stops = [startOf(board), ...new Set(cells.filter((position) => board.cells[position] === FOOD))];
  return stops.slice(1).reduce((total, stop, index) => total + effort(board, stops[index], stop), 0);
}

describe.each(maps)('$file', ({ text, board, problems, food }) => {
  test('is a faultless map in the plain format', () => {
    expect(problems).toEqual([]);
    expect(formatMap(board)).toBe(text);
  });

  test('has only wall and floor under the score and the messages', () => {
    const lines = board.toLines();
    expect(lines[0] + lines.at(-1)).toMatch(/^[#b]+$/);
  });

  test.each(DIFFICULTIES)('can be cleared at %s', (level) => {
    const proved = food <= MOST_FOOD_FOR_EXACT ? { exact: true } : {};
    expect(findPar(board, STANDARD_RULES[level])).toMatchObject({ verdict: 'clearable', ...proved });
  });

  test('leaves time for a player who dawdles and plans nothing', () => {
    expect(isFair(board)).toBe(true);
  });
});

test('the maps after the default one are numbered from 02 and have short names', () => {
  expect(numbered.length).toBeGreaterThanOrEqual(13);
  numbered.forEach(({ file }, index) => {
    expect(file).toMatch(new RegExp(`^${String(index + 2).padStart(2, '0')}-[a-z]{1,12}\\.txt$`));
  });
});

test('the numbered maps rise in difficulty', () => {
  const rated = numbered.map(({ file, board }) => ({ file, difficulty: difficulty(board) }));
  expect(rated).toEqual(rated.toSorted((a, b) => a.difficulty - b.difficulty));
});
