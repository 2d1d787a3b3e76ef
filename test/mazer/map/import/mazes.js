// Mazes to import, and a way to compare them that shares no code with the importer. A grid is rows of # and spaces.

export const transposed = (grid) => [...grid[0]].map((_, column) => grid.reduce((line, row) => line + row[column], ''));

export const withCell = (grid, row, column, character) =>
  grid.with(row, grid[row].slice(0, column) + character + grid[row].slice(column + 1));

/** A maze of so many cells, dug at random, with a few loops. `below(n)` gives a whole number under n. */
export function dug(height, width, below, loops = 2) {
  const cells = Array.from({ length: 2 * height + 1 }, () => Array(2 * width + 1).fill('#'));
  const STEPS = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ];
  const path = [[1, 1]];
  cells[1][1] = ' ';
  while (path.length > 0) {
    const [row, column] = path.at(-1);
    const fresh = STEPS.filter(([down, across]) => cells[row + 2 * down]?.[column + 2 * across] === '#');
    if (fresh.length === 0) {
      path.pop();
      continue;
    }
    const [down, across] = fresh[below(fresh.length)];
    cells[row + down][column + across] = ' ';
    cells[row + 2 * down][column + 2 * across] = ' ';
    path.push([row + 2 * down, column + 2 * across]);
  }
  // A post with no wall left on it cannot be drawn in every style.
  const wallsAt = (row, column) =>
    STEPS.filter(([down, across]) => cells[row + down]?.[column + across] === '#').length;
  for (let loop = 0; loop < loops; loop++) {
    const [row, column] = [1 + 2 * below(height), 2 + 2 * below(width - 1)];
    if (wallsAt(row - 1, column) > 1 && wallsAt(row + 1, column) > 1) cells[row][column] = ' ';
  }
  return cells.map((row) => row.join(''));
}

export const marked = (grid, start = 'S', goal = 'E') =>
  withCell(withCell(grid, 1, 1, start), grid.length - 2, grid[0].length - 2, goal);

/** With a way in at the top left and a way out at the bottom right. */
export const opened = (grid) => withCell(withCell(grid, 0, 1, ' '), grid.length - 1, grid[0].length - 2, ' ');

export const openedAtSides = (grid) => transposed(opened(transposed(grid)));

/** With the shortest way from the top left cell to the bottom right one drawn in. */
export function solved(grid, ink = '.') {
  const cameFrom = new Map([['1,1', undefined]]);
  for (const [place] of cameFrom) {
    const [row, column] = place.split(',').map(Number);
    for (const next of [
      [row - 1, column],
      [row + 1, column],
      [row, column - 1],
      [row, column + 1],
    ]) {
      if ((grid[next[0]]?.[next[1]] ?? '#') !== '#' && !cameFrom.has(`${next}`)) cameFrom.set(`${next}`, place);
    }
  }
  let drawn = grid;
  for (let place = `${grid.length - 2},${grid[0].length - 2}`; place; place = cameFrom.get(place)) {
    const [row, column] = place.split(',').map(Number);
    if (drawn[row][column] === ' ') drawn = withCell(drawn, row, column, ink);
  }
  return drawn;
}

/** The walls alone, with no row or column twice running. Two mazes with the same skeleton have the same passages. */
export function skeleton(grid) {
  const once = (rows) => rows.filter((row, index) => row !== rows[index - 1]);
  return transposed(once(transposed(once(grid.map((row) => row.replace(/[^#]/g, ' '))))));
}

/** How many separate floors a grid has, and how many loops in them: what any change of shape must keep. */
export function connections(grid) {
  const isOpen = (row, column) => (grid[row]?.[column] ?? '#') !== '#';
  const seen = grid.map(({ length }) => new Uint8Array(length));
  let [floors, euler] = [0, 0];
  for (const [row, line] of grid.entries()) {
    for (let column = 0; column < line.length; column++) {
      if (!isOpen(row, column)) continue;
      const [right, below] = [isOpen(row, column + 1), isOpen(row + 1, column)];
      euler += 1 - right - below + (right && below && isOpen(row + 1, column + 1));
      if (seen[row][column]) continue;
      floors++;
      for (const stack = [[row, column]]; stack.length > 0; ) {
        const [y, x] = stack.pop();
        if (!isOpen(y, x) || seen[y][x]) continue;
        seen[y][x] = 1;
        stack.push([y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]);
      }
    }
  }
  return { floors, loops: floors - euler };
}
