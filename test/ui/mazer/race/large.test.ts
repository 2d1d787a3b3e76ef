import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board } from '../../../../src/core/board';
import { DIRECTION_NAMES, DIRECTIONS, DOWN, RIGHT, UP } from '../../../../src/core/direction';
import { generateMap } from '../../../../src/mazer/map/generate/generate';
import { MIXED, miniatureOf } from '../../../../src/mazer/map/miniature';
import { BLANK, FOOD, formatMap, START } from '../../../../src/mazer/rules/map';
import { STANDARD_RULES } from '../../../../src/mazer/rules/rules';
import { Camera } from '../../../../src/ui/mazer/race/camera';
import { parOf, TestApp } from '../../../support/app';

/** Bare floor, with the start in the middle and food in the corners. */
function yard(height, width) {
  const map = new Board(height, width, BLANK);
  for (const corner of [0, width - 1, map.cells.length - width, map.cells.length - 1]) map.cells[corner] = FOOD;
  map.rows[height >> 1][width >> 1] = START;
  return map;
}

const playing = (map, options) => new TestApp(options).play(formatMap(map));
const count = (text, character) => text.split(character).length - 1;

describe('the camera', () => {
  const [map, view] = [yard(200, 400), { height: 22, width: 58 }];

  /** Where the view is at the start, and after each step. */
  function walk(directions, start = map.position(100, 200)) {
    const camera = new Camera(map);
    let head = start;
    return [undefined, ...directions].map((direction) => {
      if (direction !== undefined && map.neighbour(head, direction) >= 0) head = map.neighbour(head, direction);
      const { row, column } = camera.follow(head, view);
      expect(camera.follow(head, view)).toEqual({ row, column });
      return { row, column, y: map.rowOf(head) - row, x: map.columnOf(head) - column };
    });
  }

  test('moves only the way the head does, by two cells at most, and keeps a third of the view around it', () => {
    const straights = fc.array(fc.tuple(fc.constantFrom(...DIRECTIONS), fc.integer({ min: 1, max: 40 })), {
      maxLength: 12,
    });
    const holds = (legs, start) => {
      const directions = legs.flatMap(([direction, length]) => Array(length).fill(direction));
      const views = walk(directions, start);
      directions.forEach((direction, index) => {
        const [before, { row, column, x, y }] = [views[index], views[index + 1]];
        const [down, across] = [row - before.row, column - before.column];
        const [along, aside] = [
          [-down, across],
          [down, across],
          [-across, down],
          [across, down],
        ][direction];
        expect(along >= 0 && along <= 2 && aside === 0).toBe(true);
        expect((y >= 7 || row === 0) && (y <= 14 || row === 178) && y >= 0 && y < 22).toBe(true);
        expect((x >= 20 || column === 0) && (x <= 37 || column === 342) && x >= 0 && x < 58).toBe(true);
      });
    };
    fc.assert(fc.property(straights, fc.nat(79_999), holds), { seed: 1, numRuns: 40 });
  });

  test('stands still for a wiggle, and shows more ahead than behind on a straight', () => {
    expect(
      new Set(walk([UP, UP, RIGHT, DOWN, DOWN, DOWN, DOWN, RIGHT, UP]).map(({ row, column }) => `${row} ${column}`))
        .size,
    ).toBe(1);
    expect([walk(Array(60).fill(RIGHT)).at(-1).x, walk(Array(30).fill(UP)).at(-1).y]).toEqual([23, 13]);
  });

  test('puts a head that has come through a warp in the middle', () => {
    const camera = new Camera(map);
    camera.follow(map.position(100, 200), view);
    expect(camera.follow(map.position(30, 50), view)).toEqual({ row: 19, column: 21 });
  });
});

describe('a map of another size', () => {
  test.each([
    [10, 20, 80, 24],
    [41, 41, 80, 42],
    [40, 120, 120, 41],
    [40, 90, 200, 50],
  ])('of %i×%i shows whole in a window of %i×%i', (rows, columns, width, height) => {
    const { text } = playing(yard(rows, columns), { width, height });
    expect([count(text, '+'), count(text, 'O'), text.includes('whole map')]).toEqual([4, 1, false]);
  });

  test.each([{}, { colours: 8 }, { colours: 0, unicode: false }, { width: 120, height: 35 }])(
    'has the snake and all its food on a small map: %j',
    (options) => {
      const { text } = playing(yard(100, 300), options);
      expect([count(text, '+'), count(text, 'O')]).toEqual([4, 2]);
    },
  );

  test('can be seen whole before the start, and not after it', () => {
    const game = playing(yard(100, 300));
    const before = game.text;
    expect(count(game.press('m').ticks(5).text, '+')).toBe(4);
    expect(game.press('m').text).toBe(before);
    expect(game.press('right').ticks(1).press('m').text).not.toContain('The clock waits');
  });

  test('is hidden in a pause, small map and all', () => {
    expect(playing(yard(100, 300)).press('right').ticks(1).press('p').text).not.toContain('+');
  });

  test('fits any window, to the end of a lost run and its result', () => {
    const sizes = fc.tuple(fc.integer({ min: 2, max: 70 }), fc.integer({ min: 4, max: 220 }));
    const windows = fc.tuple(fc.integer({ min: 80, max: 230 }), fc.integer({ min: 24, max: 70 }));
    const holds = ([rows, columns], [width, height]) => {
      const map = yard(rows, columns);
      map.cells[map.cells.indexOf(START) - 1] = 35;
      const game = playing(map, { width, height, flags: { difficulty: 'hard' } });
      const { x, y } = game.frame.focus;
      expect([game.lines[y][x], game.text.includes('Score:')]).toEqual(['O', true]);
      expect(game.press('left').wait(2000).text).toContain('Game over');
      expect(game.press('enter', 'escape').text).toContain('0 of 4 food eaten');
      game.press('m');
    };
    fc.assert(fc.property(sizes, windows, holds), { seed: 2, numRuns: 25 });
  });

  test('is cleared, kept as a record, and raced as a ghost', async () => {
    const map = generateMap({ seed: '1', style: 'caves', size: { height: 30, width: 100 }, food: 5 });
    const { route, score } = parOf(map, STANDARD_RULES.normal);
    const game = playing(map);
    for (const [tick, direction] of route.entries()) {
      if (direction !== route[tick - 1]) game.press(DIRECTION_NAMES[direction]);
      game.ticks(1);
    }
    await game.wait(3000).type('Ann').press('enter').saved();
    expect(game.text).toContain(`${score} points`);
    const again = playing(map, { folder: game.folder });
    expect(again.press('space').ticks(12).text).toContain('oo');
  });
});

test.each([
  [30, 100],
  [60, 160],
  [100, 60],
  [200, 400],
])('the whole of a map of %i×%i is in its small picture, corners and all', (rows, columns) => {
  expect(count(playing(yard(rows, columns)).press('m').text, '+')).toBe(4);
});

test('at 80×24 the small map has every wall of a maze of 60×160', () => {
  const map = generateMap({ seed: '7', style: 'corridors', size: { height: 60, width: 160 }, food: 1 });
  const { ground } = miniatureOf(map, 40, 54);
  expect(ground.positionsOf(MIXED)).toEqual([]);
  const blocks = [
    ...playing(map)
      .lines.slice(1, 23)
      .map((line) => line.slice(52))
      .join(''),
  ];
  const pixels = blocks.map((block) => Math.max(0, ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█'.indexOf(block)).toString(2));
  // The snake and the food each hide four pixels.
  expect(Math.abs(count(pixels.join(''), '1') - ground.positionsOf(35).length)).toBeLessThanOrEqual(8);
});
