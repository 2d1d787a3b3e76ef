import { expect, test } from 'vitest';
import { accountOf } from '../../../../src/commands/map/import';
import { Random } from '../../../../src/core/random';
import { boardProblems } from '../../../../src/mazer/map/check';
import { importMaze } from '../../../../src/mazer/map/import/import-maze';
import { readPictureMaze } from '../../../../src/mazer/map/import/picture/read-picture';
import { readTextMaze } from '../../../../src/mazer/map/import/text/read-text';
import { dug, marked, opened, openedAtSides, skeleton, solved } from './mazes.js';
import { manyColoured, PICTURE_STYLES } from './picture-styles.js';
import { BARE_STYLES, MARKED_STYLES } from './text-styles.js';

const ROUNDS = Number(process.env.MAZES ?? 0);

/** Seeded mazes of many sizes that fit a map upright. */
function mazes(seed, count, { rows = 11, columns = 24 } = {}) {
  const random = new Random(seed);
  const below = (bound) => random.below(bound);
  return Array.from({ length: ROUNDS || count }, () => dug(3 + below(rows - 2), 4 + below(columns - 3), below));
}

/** Most styles are read as the same board, whose map need be made only once. */
const made = new Map();

/** Imports a maze, holds it to the same passages and to the check, and gives its rows. */
function expectKept(sketch, grid, drawn = grid.join('\n'), isSure = true) {
  const key = sketch.fine || sketch.questions.length > 0 ? sketch : sketch.board.toLines().join();
  if (!made.has(key)) {
    const { conversion, questions } = importMaze(sketch);
    made.set(key, { questions, rows: conversion.board.toLines(), problems: boardProblems(conversion.board) });
  }
  const { questions, rows, problems } = made.get(key);
  if (isSure) expect(questions, drawn).toEqual([]);
  expect([skeleton(rows), problems], drawn).toEqual([skeleton(grid), []]);
  return rows;
}

/** The start is in the first cell, and the only food in the last. */
function expectMarks(rows, drawn) {
  const cells = rows.join('');
  const isLeft = (mark) => cells.indexOf(mark) % 80 < 40;
  expect(
    [cells.split('+').length - 1, isLeft('o'), isLeft('+'), cells.indexOf('o') < cells.indexOf('+')],
    drawn,
  ).toEqual([1, true, false, true]);
}

/** These follow no clear convention, so they may be asked about. The guess must still be right. */
const UNSURE = ['digits with a size', '0 for wall', 'white blocks on black', 'manyColoured'];
const withoutCrumbs = { rows: 7, columns: 9 };
const ragged = (text) => text.replace(/ +$/gm, '');

test.each(Object.entries({ ...MARKED_STYLES, ...BARE_STYLES }))(
  '%s keeps every passage, closed or with gaps',
  (name, style) => {
    for (const [index, maze] of mazes('text', 6).entries()) {
      const grid = [maze, opened(maze), openedAtSides(maze)][index % 3];
      const text = ragged(style(grid));
      expectKept(readTextMaze(text), grid, text, !UNSURE.includes(name));
    }
  },
);

test.each(Object.entries(MARKED_STYLES))('%s keeps its start and goal', (name, style) => {
  for (const maze of mazes('marked', 3, withoutCrumbs)) {
    const text = style(marked(maze));
    expectMarks(expectKept(readTextMaze(text), maze, text, !UNSURE.includes(name)), text);
  }
});

test.each(['hashes', 'double width', '+---+', 'light lines'])('a solution drawn in %s is not food', (name) => {
  for (const [index, maze] of mazes(name, 6, withoutCrumbs).entries()) {
    const ink = '.*o'[index % 3];
    const text = MARKED_STYLES[name](solved(marked(maze), ink));
    expectMarks(expectKept(readTextMaze(text), maze, text), text);
    const unmarked = MARKED_STYLES[name](solved(opened(maze), ink));
    const { drawing, questions } = readTextMaze(unmarked);
    expect([accountOf(drawing).at(-1), questions], unmarked).toEqual([expect.stringContaining(`took ${ink} (`), []]);
  }
});

test.each(Object.entries({ ...PICTURE_STYLES, manyColoured }))('a picture of %s keeps every passage', (name, style) => {
  for (const [index, maze] of mazes(name, 3, { rows: 9, columns: 10 }).entries()) {
    const grid = [maze, opened(maze), openedAtSides(maze)][index % 3];
    expectKept(readPictureMaze(style(grid)), grid, grid.join('\n'), !UNSURE.includes(name));
  }
});

test.each(['a pixel a cell', 'blurred blocks', 'thin lines', 'blurred lines', 'black on nothing'])(
  'in a picture of %s, green is the start, red the goal, and a solution is floor',
  (name) => {
    for (const maze of mazes(name, 2, withoutCrumbs)) {
      expectMarks(expectKept(readPictureMaze(PICTURE_STYLES[name](solved(marked(maze)))), maze), maze.join('\n'));
    }
  },
);
