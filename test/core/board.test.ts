import { expect, test } from 'vitest';
import { Board, cellOf, OFF_BOARD } from '../../src/core/board';
import { DIRECTIONS } from '../../src/core/direction';
import { flood } from '../../src/core/flood';

test('rows are views of the same cells', () => {
  const board = Board.fromLines(['abc', 'def']);
  board.rows[1][2] = cellOf('z');
  expect(board.cells[board.position(1, 2)]).toBe(cellOf('z'));
  expect(board.toLines()).toEqual(['abc', 'dez']);
});

test('a corner has two neighbours on a plain board and four on a torus', () => {
  const board = new Board(3, 4);
  expect(DIRECTIONS.map((direction) => board.neighbour(0, direction))).toEqual([OFF_BOARD, 4, OFF_BOARD, 1]);
  expect(DIRECTIONS.map((direction) => board.neighbourOnTorus(0, direction))).toEqual([8, 4, 3, 1]);
});

test('a flood counts steps around walls', () => {
  const board = Board.fromLines(['.#.#.', '...#.']);
  expect([...flood(board, 0, (cell) => cell === cellOf('.'))]).toEqual([0, -1, 4, -1, -1, 1, 2, 3, -1, -1]);
});

test('a board does not equal a taller one that begins like it', () => {
  expect(Board.fromLines(['ab']).equals(Board.fromLines(['ab', 'cd']))).toBe(false);
});
