import type { Board } from '../../../core/board';
import type { Random } from '../../../core/random';
import { BLANK, MAP_HEIGHT, MAP_WIDTH, type MapSize } from '../../rules/map';
import { between, solidRock } from './carve';

// Lengths here are in columns, and `y` counts half rows, so that a disc looks round.
const MARGIN = 6;
const CAVERN_SPACING = 15;
/** On a map of the standard size. */
const CAVERN_TRIES = 150;
const LOBES = 3;
const TUNNEL_RADIUS = 2.6;
const LOOP_CHANCE = 0.5;

interface Point {
  readonly x: number;
  readonly y: number;
}

const squaredGap = (a: Point, b: Point): number => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

/**
 * Caverns, each a few overlapping discs, dropped at random but well apart. A crooked tunnel joins two caverns when no
 * third is nearer to both (the relative neighbourhood graph, which is always connected), and sometimes when none lies
 * between them, for more loops. A cellular automaton then wears the rock smooth.
 */
export function carveCaves(random: Random, size: MapSize): Board {
  const board = solidRock(size);
  const caverns = placeCaverns(random, size);
  caverns.forEach((cavern, index) => {
    for (let lobe = 0; lobe < LOBES; lobe++) hollow(board, nudged(cavern, 3, random), between(random, 3, 5));
    for (const other of caverns.slice(0, index)) {
      const gap = squaredGap(cavern, other);
      const isNeeded = caverns.every((third) => Math.max(squaredGap(third, cavern), squaredGap(third, other)) >= gap);
      const isClear = caverns.every((third) => squaredGap(third, cavern) + squaredGap(third, other) >= gap);
      if (isNeeded || (isClear && random.chance(LOOP_CHANCE))) tunnel(board, cavern, other, 4, random);
    }
  });
  return smoothed(board);
}

function placeCaverns(random: Random, { height, width }: MapSize): Point[] {
  const caverns: Point[] = [];
  for (let tries = 0; tries < (CAVERN_TRIES * height * width) / (MAP_HEIGHT * MAP_WIDTH); tries++) {
    const x = between(random, MARGIN, width - 1 - MARGIN);
    const y = between(random, MARGIN, 2 * (height - 1) - MARGIN);
    if (caverns.every((other) => squaredGap(other, { x, y }) >= CAVERN_SPACING * CAVERN_SPACING))
      caverns.push({ x, y });
  }
  return caverns;
}

const nudged = ({ x, y }: Point, reach: number, random: Random): Point => ({
  x: x + between(random, -reach, reach),
  y: y + between(random, -reach, reach),
});

/** Midpoint displacement: push the middle aside by up to `sway`, and do the same to both halves with half the sway. */
function tunnel(board: Board, from: Point, to: Point, sway: number, random: Random): void {
  const middle = nudged({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, sway, random);
  hollow(board, middle, TUNNEL_RADIUS);
  for (const end of [from, to]) if (squaredGap(middle, end) > 4) tunnel(board, middle, end, sway >> 1, random);
}

function hollow(board: Board, centre: Point, radius: number): void {
  for (let row = Math.ceil((centre.y - radius) / 2); 2 * row <= centre.y + radius; row++) {
    for (let column = Math.ceil(centre.x - radius); column <= centre.x + radius; column++) {
      const isInside = squaredGap(centre, { x: column, y: 2 * row }) <= radius * radius;
      if (isInside && board.contains(row, column)) board.rows[row][column] = BLANK;
    }
  }
}

/** Each cell follows the majority of the nine around it, and the border turns to rock. */
function smoothed({ rows, height, width }: Board): Board {
  const next = solidRock({ height, width });
  for (let row = 1; row < height - 1; row++) {
    for (let column = 1; column < width - 1; column++) {
      let open = 0;
      for (let down = -1; down <= 1; down++) {
        for (let across = -1; across <= 1; across++) if (rows[row + down][column + across] === BLANK) open++;
      }
      if (open > 4) next.rows[row][column] = BLANK;
    }
  }
  return next;
}
