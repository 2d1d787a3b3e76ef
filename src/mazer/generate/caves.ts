import type { Board } from '../../core/board';
import { UNREACHED } from '../../core/flood';
import type { Random } from '../../core/random';
import { BLANK, MAP_HEIGHT, MAP_WIDTH, WALL, walkingDistances } from '../map';
import { between, fillBox, solidRock } from './carve';

const BOULDER_TRIES = 400;
const SMOOTHINGS = 2;
/** The least gap between boulders of different outcrops, in columns. */
const PASSAGE = 6;

/** A disc of rock. `y` counts half rows, so that it is in the same unit as `x` and the disc looks round. */
interface Boulder {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly outcrop: number;
}

/**
 * Caverns. Outcrops grow boulder by boulder, some from the rim and some from the floor, and each keeps a passage's width
 * from all the others, so that tunnels wind between them. A cellular automaton then wears the rock smooth.
 */
export function carveCaves(random: Random): Board {
  let board = solidRock();
  fillBox(board, { top: 1, left: 1, bottom: MAP_HEIGHT - 1, right: MAP_WIDTH - 1 }, BLANK);
  for (const { x, y, radius } of growOutcrops(random)) {
    board.rows.forEach((cells, row) => {
      for (let column = Math.max(0, x - radius); column <= Math.min(MAP_WIDTH - 1, x + radius); column++) {
        if (isWithin(column - x, 2 * row - y, radius)) cells[column] = WALL;
      }
    });
  }
  for (let pass = 0; pass < SMOOTHINGS; pass++) board = smoothed(board);
  const distances = walkingDistances(board, board.cells.indexOf(BLANK, board.cells.length / 2));
  board.cells.set(board.cells.map((cell, position) => (distances[position] === UNREACHED ? WALL : cell)));
  return board;
}

const isWithin = (across: number, down: number, reach: number): boolean =>
  across * across + down * down <= reach * reach;

function growOutcrops(random: Random): Boulder[] {
  const [width, height] = [MAP_WIDTH - 1, 2 * (MAP_HEIGHT - 1)];
  const boulders: Boulder[] = [];
  const rim = (x: number, y: number) => boulders.push({ x, y, radius: between(random, 1, 5), outcrop: 0 });
  for (let x = 0; x <= width; x += 5) for (const y of [0, height]) rim(x, y);
  for (let y = 0; y <= height; y += 5) for (const x of [0, width]) rim(x, y);

  const place = (boulder: Boulder) => {
    const { x, y, radius, outcrop } = boulder;
    const crowds = (other: Boulder) =>
      other.outcrop !== outcrop && isWithin(other.x - x, other.y - y, other.radius + radius + PASSAGE);
    if (!boulders.some(crowds)) boulders.push(boulder);
  };
  for (let outcrop = 1; outcrop <= 12; outcrop++) {
    place({ x: random.below(width), y: random.below(height), radius: between(random, 2, 4), outcrop });
  }
  for (let tries = 0; tries < BOULDER_TRIES; tries++) {
    const { x, y, outcrop } = boulders[boulders.length - 1 - random.below(random.below(boulders.length) + 1)];
    place({ x: x + between(random, -4, 4), y: y + between(random, -4, 4), radius: between(random, 2, 3), outcrop });
  }
  return boulders;
}

/** Each cell follows the majority of the three rows by five columns around it. */
function smoothed(board: Board): Board {
  const next = solidRock();
  for (let row = 1; row < MAP_HEIGHT - 1; row++) {
    for (let column = 2; column < MAP_WIDTH - 2; column++) {
      let open = 0;
      for (let down = -1; down <= 1; down++) {
        for (let across = -2; across <= 2; across++) if (board.rows[row + down][column + across] === BLANK) open++;
      }
      if (open > 7) next.rows[row][column] = BLANK;
    }
  }
  return next;
}
