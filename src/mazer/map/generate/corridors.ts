import { Board, OFF_BOARD } from '../../../core/board';
import { DIRECTIONS } from '../../../core/direction';
import type { Random } from '../../../core/random';
import { BLANK } from '../../rules/map';
import { fillBox, pick, solidRock } from './carve';

// Two rows by four columns looks square, and gives a player two ticks or more in which to turn.
const LANE_HEIGHT = 2;
const LANE_WIDTH = 4;
const ROW_PITCH = 3;
const COLUMN_PITCH = 6;
const MARGIN = 2;
const JUNCTION_ROWS = 7;
const JUNCTION_COLUMNS = 13;

/**
 * A braided maze. A random depth-first walk over a grid of junctions digs long, winding corridors that reach them all.
 * Then each dead end is dug through to a neighbour, another dead end if there is one, which makes the loops.
 */
export function carveCorridors(random: Random): Board {
  const board = solidRock();
  /** Each cell counts the corridors that meet at a junction. */
  const junctions = new Board(JUNCTION_ROWS, JUNCTION_COLUMNS);
  const ways = junctions.cells;
  const lastJoined = new Int32Array(ways.length);
  const around = (junction: number) =>
    DIRECTIONS.map((direction) => junctions.neighbour(junction, direction)).filter((next) => next !== OFF_BOARD);

  function dig(from: number, to: number): void {
    const [first, last] = [Math.min(from, to), Math.max(from, to)];
    const lane = {
      top: MARGIN + junctions.rowOf(first) * ROW_PITCH,
      left: MARGIN + junctions.columnOf(first) * COLUMN_PITCH,
      bottom: MARGIN + junctions.rowOf(last) * ROW_PITCH + LANE_HEIGHT,
      right: MARGIN + junctions.columnOf(last) * COLUMN_PITCH + LANE_WIDTH,
    };
    fillBox(board, lane, BLANK);
    ways[from]++;
    ways[to]++;
    [lastJoined[from], lastJoined[to]] = [to, from];
  }

  function explore(junction: number): void {
    const untouched = () => around(junction).filter((next) => ways[next] === 0);
    while (untouched().length > 0) {
      const next = pick(random, untouched());
      dig(junction, next);
      explore(next);
    }
  }

  explore(random.below(ways.length));
  for (let junction = ways.indexOf(1); junction >= 0; junction = ways.indexOf(1)) {
    const walledOff = around(junction).filter((next) => next !== lastJoined[junction]);
    const deadEnds = walledOff.filter((next) => ways[next] === 1);
    dig(junction, pick(random, deadEnds.length > 0 ? deadEnds : walledOff));
  }
  return board;
}
