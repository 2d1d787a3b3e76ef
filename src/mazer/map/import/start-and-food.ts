import { type Board, OFF_BOARD } from '../../../core/board';
import { DIRECTIONS, type Direction, DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import { UNREACHED } from '../../../core/flood';
import { clamp } from '../../../core/numbers';
import type { Random } from '../../../core/random';
import { counted } from '../../../core/text';
import { BLANK, FOOD, isStandardSize, MOST_FOOD, START, startOf, WALL } from '../../rules/map';
import { MoveGraph } from '../../rules/move-graph';
import { STANDARD_RULES, scoreAt } from '../../rules/rules';
import { move } from '../../rules/tiles';
import { DEFAULT_FOOD } from '../generate/generate';
import { range } from './grid';

const CANDIDATES = 10;
const FLOOR_FOR_EACH_FOOD = 12;
/**
 * Ticks allowed for each step that is needed: a maze is new to its player, and a large one is never seen whole.
 * A count of food that was asked for gets less.
 */
const TICKS_PER_STEP = { large: 2.5, usual: 1.6, asked: 1.1 };

export interface Placement {
  readonly random: Random;
  /** The start on the board only says which region to play in. */
  readonly needsStart: boolean;
  /** The food on the board, if any, is only the way out. */
  readonly needsFood: boolean;
  /** How much food was asked for. */
  readonly food: number | undefined;
}

/** With the map's moves, which a start and food do not change. */
type Placing = Placement & { readonly graph: MoveGraph };

/** How many steps are clear from a position, up to the few that matter. */
function clearance(board: Board, from: number, way: Direction): number {
  let steps = 0;
  for (let at = board.neighbour(from, way); steps < 3 && at !== OFF_BOARD && board.cells[at] !== WALL; steps++) {
    at = board.neighbour(at, way);
  }
  return steps;
}

/** The clear steps on the tighter side of a place, or -1 if it is not midway. */
const roomBetween = (one: number, other: number): number => (Math.abs(one - other) <= 1 ? Math.min(one, other) : -1);

/** The blanks to put things on: mid-corridor, with room to run on, and not under the score; or as near that as can be. */
function goodPlaces(board: Board, distances: Int32Array, wanted: number): number[] {
  const open = board.positionsOf(BLANK).filter((position) => distances[position] !== UNREACHED);
  const inView = open.filter((position) => board.rowOf(position) % (board.height - 1) !== 0);
  const roomy = inView.filter((position) => {
    const clear = (way: Direction) => clearance(board, position, way);
    const across = roomBetween(clear(LEFT), clear(RIGHT));
    const down = across < 0 ? -1 : roomBetween(clear(UP), clear(DOWN));
    return down >= (across === 3 ? 0 : 2);
  });
  return [roomy, inView].find((places) => places.length >= Math.max(2 * wanted, open.length / 12)) ?? open;
}

/** Puts food on `count` of the places. Each goes to whichever of a few is the longest walk from all that is down. */
function spread(board: Board, places: readonly number[], count: number, { random, graph }: Placing): void {
  const left = [...places];
  const gap = new Int32Array(board.cells.length).fill(board.cells.length);
  const updateGaps = (from: number) =>
    graph.spread(from, (position, steps) => {
      const isNearer = steps < gap[position];
      if (isNearer) gap[position] = steps;
      return isNearer;
    });
  for (const position of [startOf(board), ...board.positionsOf(FOOD)]) updateGaps(position);
  for (let piece = 0; piece < count && left.length > 0; piece++) {
    const candidates = range(CANDIDATES).map(() => random.below(left.length));
    const best = candidates.reduce((one, other) => (gap[left[other]] > gap[left[one]] ? other : one));
    const [position] = left.splice(best, 1);
    board.cells[position] = FOOD;
    updateGaps(position);
  }
}

/** For a player who always makes for the nearest food at normal: the walk on which the score runs out, and by how much. */
function firstWalkTooLong(
  board: Board,
  graph: MoveGraph,
  ticksPerStep: number,
): { from: number; to: number; short: number } | undefined {
  const uneaten = new Set(board.positionsOf(FOOD));
  const { normal } = STANDARD_RULES;
  for (let [from, ticks, eaten] = [startOf(board), 0, 0]; uneaten.size > 0; eaten++) {
    let [to, walk] = [-1, 0];
    graph.spread(from, (position, steps) => {
      if (to < 0 && uneaten.delete(position)) [to, walk] = [position, steps];
      return to < 0;
    });
    // Shut in behind a gate: whether another order does better is for the check to say.
    if (to < 0) return undefined;
    const short = Math.ceil(ticksPerStep * walk) * normal.decay - scoreAt(normal, ticks, eaten);
    if (short >= 0) return { from, to, short };
    [from, ticks] = [to, ticks + Math.ceil(ticksPerStep * walk)];
  }
  return undefined;
}

/** Lays food along each walk that the score would not last, until there is none. Returns how much. */
function addFoodOnLongWalks(board: Board, graph: MoveGraph, ticksPerStep: number): number {
  let laid = 0;
  const nextWalk = () => firstWalkTooLong(board, graph, ticksPerStep);
  for (let walk = nextWalk(); walk; walk = nextWalk()) {
    const steps = graph.to(walk.to);
    const path: number[] = [];
    for (let at = walk.from; at !== walk.to; path.push(at)) {
      const here = at;
      [at] = DIRECTIONS.map((way) => move(board, here, way)).filter((next) => steps[next] === steps[here] - 1);
    }
    // The way may lie over food that is eaten by then. More anywhere on the map buys the same time.
    const onPath = path.filter((position) => board.cells[position] === BLANK);
    const blanks = onPath.length > 0 ? onPath : goodPlaces(board, steps, 1);
    const count = Math.min(blanks.length, Math.ceil((walk.short + 1) / STANDARD_RULES.normal.foodBonus));
    if (count === 0) break;
    for (const piece of range(count)) board.cells[blanks[Math.floor(((piece + 0.5) * blanks.length) / count)]] = FOOD;
    laid += count;
  }
  return laid;
}

/** Adds food. If a count was asked for, it is drawn in towards the start until that much can be cleared. */
function addFood(board: Board, count: number, placement: Placing): void {
  const { graph, food } = placement;
  const distances = graph.from(startOf(board));
  const places = goodPlaces(board, distances, count).sort((a, b) => distances[a] - distances[b]);
  const bare = board.cells.slice();
  for (let nearest = places.length; ; nearest = Math.floor(0.8 * nearest)) {
    spread(board, places.slice(0, nearest), count, placement);
    if (food === undefined || 0.8 * nearest < count) return;
    if (!firstWalkTooLong(board, graph, TICKS_PER_STEP.asked)) return;
    board.cells.set(bare);
  }
}

/** Thins the food out, or adds to it. Returns what it did. */
function setFood(board: Board, wanted: number, placement: Placing): string[] {
  const drawn = board.positionsOf(FOOD);
  if (wanted === drawn.length) return [];
  if (wanted > drawn.length) {
    addFood(board, wanted - drawn.length, placement);
    return [`placed ${board.positionsOf(FOOD).length - drawn.length} food`];
  }
  for (const position of drawn) board.cells[position] = BLANK;
  spread(board, drawn, wanted, placement);
  return [`kept ${wanted} of its ${counted(drawn.length, 'food', 'food')}`];
}

/** Makes a game of a whole map: one start, and food that can all be eaten at normal. Returns what it did. */
export function placeStartAndFood(board: Board, placement: Placement): { board: Board; notes: string[] } {
  const { random, needsStart, needsFood, food } = placement;
  const notes: string[] = [];
  const graph = new MoveGraph(board);
  const distances = graph.from(startOf(board));
  if (needsStart) {
    board.cells[startOf(board)] = BLANK;
    const places = goodPlaces(board, distances, 1);
    board.cells[places[random.below(places.length)]] = START;
    notes.push('placed a start');
  }

  const drawn = board.positionsOf(FOOD);
  const floor = distances.reduce((cells, steps) => (steps === UNREACHED ? cells : cells + 1), 0);
  const usual = clamp(Math.floor(floor / FLOOR_FOR_EACH_FOOD), 1, DEFAULT_FOOD);
  const most = isStandardSize(board) ? Infinity : MOST_FOOD;
  const bare = board.cells.slice();
  let wanted = Math.min(most, food ?? (needsFood || drawn.length === 0 ? usual : drawn.length));
  const { large, usual: ample, asked: least } = TICKS_PER_STEP;
  let ticksPerStep = food !== undefined ? least : isStandardSize(board) ? ample : large;
  // Where the walks need more food than a map may have, there is less time to stray, and then less food to walk to.
  for (;;) {
    const changes = setFood(board, wanted, { ...placement, graph });
    const added = addFoodOnLongWalks(board, graph, ticksPerStep);
    if (added > 0) changes.push(`added ${added} food along the way, or the score would run out`);
    const isLastTry = wanted === 1 && ticksPerStep === least;
    if (board.positionsOf(FOOD).length <= most || isLastTry) return { board, notes: [...notes, ...changes] };
    board.cells.set(bare);
    if (ticksPerStep === large && wanted < most / 2) ticksPerStep = ample;
    else if (wanted > 1) wanted = Math.ceil(0.7 * (wanted - 1));
    else ticksPerStep = least;
  }
}
