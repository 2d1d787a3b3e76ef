import { Board, OFF_BOARD } from '../../../core/board';
import { DIRECTIONS } from '../../../core/direction';
import type { Random } from '../../../core/random';
import { BLANK, type MapSize } from '../../rules/map';
import { fillBox, pick, solidRock } from './carve';

// Two rows by four columns looks square, and gives a player two ticks or more in which to turn.
const LANE_HEIGHT = 2;
const LANE_WIDTH = 4;
const ROW_PITCH = 3;
const COLUMN_PITCH = 6;
const MARGIN = 2;

/** How many junctions fit along a side, and where the first lies when they are centred. */
function junctionsAlong(length: number, lane: number, pitch: number): { count: number; first: number } {
  const count = 1 + Math.floor((length - 2 * MARGIN - lane) / pitch);
  return { count, first: (length - lane - (count - 1) * pitch) >> 1 };
}

/**
 * A braided maze. A random depth-first walk over a grid of junctions digs long, winding corridors that reach them all.
 * Then each dead end is dug through to a neighbour, another dead end if there is one, which makes the loops.
 */
export function carveCorridors(random: Random, size: MapSize): Board {
  const board = solidRock(size);
  const down = junctionsAlong(size.height, LANE_HEIGHT, ROW_PITCH);
  const across = junctionsAlong(size.width, LANE_WIDTH, COLUMN_PITCH);
  /** Each cell counts the corridors that meet at a junction. */
  const junctions = new Board(down.count, across.count);
  const ways = junctions.cells;
  const lastJoined = new Int32Array(ways.length);
  const around = (junction: number) =>
    DIRECTIONS.map((direction) => junctions.neighbour(junction, direction)).filter((next) => next !== OFF_BOARD);

  function dig(from: number, to: number): void {
    const [first, last] = [Math.min(from, to), Math.max(from, to)];
    const lane = {
      top: down.first + junctions.rowOf(first) * ROW_PITCH,
      left: across.first + junctions.columnOf(first) * COLUMN_PITCH,
      bottom: down.first + junctions.rowOf(last) * ROW_PITCH + LANE_HEIGHT,
      right: across.first + junctions.columnOf(last) * COLUMN_PITCH + LANE_WIDTH,
    };
    fillBox(board, lane, BLANK);
    ways[from]++;
    ways[to]++;
    [lastJoined[from], lastJoined[to]] = [to, from];
  }

  const path = [random.below(ways.length)];
  while (path.length > 0) {
    const junction = path[path.length - 1];
    const untouched = around(junction).filter((next) => ways[next] === 0);
    if (untouched.length === 0) path.pop();
    else {
      path.push(pick(random, untouched));
      dig(junction, path[path.length - 1]);
    }
  }
  for (let junction = ways.indexOf(1); junction >= 0; junction = ways.indexOf(1)) {
    const walledOff = around(junction).filter((next) => next !== lastJoined[junction]);
    const deadEnds = walledOff.filter((next) => ways[next] === 1);
    dig(junction, pick(random, deadEnds.length > 0 ? deadEnds : walledOff));
  }
  return board;
}
