import { COLUMN_STEP, DIRECTIONS, type Direction, ROW_STEP } from '../../../core/direction';
import type { Move } from '../read/move';
import { Field, type Grid, HERO, isCell, isFoe, isSame, isWalk, type Position } from '../terms';
import { goesOn, levelOf } from './turn';

/** One way to number the cells of a level. `size` is unknown in a log without grids or world. */
export class Coordinates {
  constructor(
    readonly size: number | undefined,
    readonly firstIndex: number,
    readonly isColumnFirst: boolean,
    readonly isUpward: boolean,
  ) {}

  /** Every way that is accepted, the plainest first. */
  static all(size: number | undefined): Coordinates[] {
    const both = [false, true];
    return both.flatMap((isUpward) =>
      both.flatMap((isColumnFirst) => [0, 1].map((first) => new Coordinates(size, first, isColumnFirst, isUpward))),
    );
  }

  get description(): string {
    const order = this.isColumnFirst ? '(column, row)' : '(row, column)';
    return `positions are ${order} from ${this.firstIndex}${this.isUpward ? ', with rows counted upward' : ''}`;
  }

  positionOf({ values }: Move): Position | undefined {
    const first = values[this.isColumnFirst ? Field.Column : Field.Row];
    const second = values[this.isColumnFirst ? Field.Row : Field.Column];
    if (!first || !second) return undefined;
    return { row: this.flipped(first.value - this.firstIndex), column: second.value - this.firstIndex };
  }

  /** As the log would write it. */
  name({ row, column }: Position): string {
    const pair = [this.flipped(row), column].map((index) => index + this.firstIndex);
    return `(${this.isColumnFirst ? pair.reverse() : pair})`;
  }

  holds({ row, column }: Position): boolean {
    const { size = Infinity } = this;
    return row >= 0 && column >= 0 && row < size && column < size;
  }

  /** Without wrapping. */
  beyond({ row, column }: Position, direction: Direction): Position {
    const rowSign = this.isUpward && this.size === undefined ? -1 : 1;
    return { row: row + rowSign * ROW_STEP[direction], column: column + COLUMN_STEP[direction] };
  }

  step(from: Position, direction: Direction): Position {
    const { size } = this;
    const to = this.beyond(from, direction);
    return size === undefined ? to : { row: (to.row + size) % size, column: (to.column + size) % size };
  }

  isNear(from: Position, to: Position): boolean {
    return isSame(from, to) || DIRECTIONS.some((direction) => this.isStep(from, direction, to));
  }

  /** On a level of unknown size, any step to or from the first row or column may be a wrap. */
  isStep(from: Position, direction: Direction, to: Position): boolean {
    const due = this.step(from, direction);
    if (this.size !== undefined) return isSame(due, to);
    const fits = (start: number, next: number, end: number) =>
      next < 0 ? end > 0 : end === next || (next > start && start > 0 && end === 0);
    return fits(from.row, due.row, to.row) && fits(from.column, due.column, to.column);
  }

  private flipped(row: number): number {
    return this.isUpward && this.size !== undefined ? this.size - 1 - row : row;
  }
}

/** Faults that are made on every move. Each is reported once, and allowed for so that the rest can be checked. */
export const ORDER_FAULTS = ['acts-ahead', 'direction-of-arrival', 'position-after'] as const;

export interface Geometry {
  readonly coordinates: Coordinates;
  readonly orderFault?: (typeof ORDER_FAULTS)[number];
}

/** Where he stands on a move, the way that he goes next, and the cell that he acts on. */
export function placementOf({ coordinates, orderFault }: Geometry, move: Move, previous?: Move, next?: Move) {
  const printed = orderFault !== 'position-after' ? move : goesOn(previous, move) ? previous : undefined;
  const position = printed && coordinates.positionOf(printed);
  const direction = (orderFault === 'direction-of-arrival' ? next : move)?.values[Field.Direction];
  if (orderFault !== 'acts-ahead' || !position) return { position, direction, target: position };
  const stepped = isWalk(direction?.value) ? coordinates.step(position, direction.value) : undefined;
  const reached = next && goesOn(move, next) ? coordinates.positionOf(next) : stepped;
  // A lost fight may block his step, or send him elsewhere.
  const isStep = reached && !isSame(reached, position) && coordinates.isNear(position, reached);
  const target = stepped && move.action?.losses ? stepped : isStep ? reached : undefined;
  return { position, direction, target };
}

export function tally(results: readonly (boolean | undefined)[]) {
  const [hits, misses] = [true, false].map((value) => results.filter((result) => result === value).length);
  return { hits, misses, fits: hits >= 4 * misses };
}

/**
 * How often a geometry makes the positions agree with the directions, the actions and the grids' `H`. `levels` has a
 * grid of each move's level, and `lead` is what stands above the first move, if grids stand above their moves.
 */
export function agreementOf(geometry: Geometry, moves: readonly Move[], levels: (Grid | undefined)[], lead: Grid[]) {
  const { coordinates, orderFault } = geometry;
  const places = moves.map((move, at) => placementOf(geometry, move, moves[at - 1], moves[at + 1]));
  const isOnward = moves.map((move, at) => goesOn(move, moves[at + 1]));
  const steps = places.map(({ position, direction }, at) => {
    const [way, to] = [direction?.value, places[at + 1]?.position];
    if (!position || !to || way === undefined || !isOnward[at]) return undefined;
    if (isSame(position, to)) return isWalk(way) || moves[at].action?.mostLosses !== 0 ? undefined : false;
    return isWalk(way) && coordinates.isStep(position, way, to);
  });
  const emptied = new Set<string>();
  const actions = places.map(({ target }, at) => {
    const { cell: met, won } = moves[at].action ?? {};
    if (!target || !isCell(met)) return undefined;
    const held = levels[at]?.rows[target.row]?.[target.column];
    // An empty cell proves nothing against a grid, since he may have emptied it.
    if (isCell(held)) return met === 'x' || (held === 'x' && levels[at]?.heroes) ? undefined : held === met;
    const key = `${levelOf(moves[at])} ${target.row} ${target.column}`;
    if (emptied.has(key)) return levels[at] ? undefined : met === 'x';
    if (won || !isFoe(met)) emptied.add(key);
    return undefined;
  });
  // The grid below a move has H on the position of the move so many later.
  const heroes = [0, 1, 2].map((delay) => {
    const matches = [lead, ...moves.map(({ grids }) => grids)].map((grids, after) => {
      const position = places[after - 1 + delay]?.position;
      if (!position || !grids.some(({ heroes }) => heroes)) return undefined;
      // A grid that follows a change of level may show either level.
      const isBinding = (delay === 1 && lead.length > 0) || isOnward[after - 1 + (delay >> 1)];
      const isShown = grids.some(({ rows }) => rows[position.row]?.[position.column] === HERO);
      return isShown || isBinding ? isShown : undefined;
    });
    return { delay, ...tally(matches) };
  });
  // In a log of very few moves, some delays have nothing to compare.
  const hero = heroes.reduce((best, other) => {
    if (other.misses === best.misses) return best.delay === 0 && lead[0] && other.hits > best.hits ? other : best;
    const leastHits = other.misses > 0 ? best.hits + 2 : Number(lead.length === 0);
    return other.misses < best.misses && other.hits >= leastHits ? other : best;
  });
  const outside = moves.map((move) => coordinates.positionOf(move)).filter((at) => at && !coordinates.holds(at));
  const all = tally([...steps, ...actions]);
  const own = orderFault === 'acts-ahead' ? tally(actions) : orderFault === 'direction-of-arrival' ? tally(steps) : all;
  const stepsFit = tally(steps.filter((_, at) => isWalk(places[at].direction?.value))).fits;
  const actionsFit = tally(actions).fits || !levels.some(Boolean);
  const [hits, misses] = [all.hits + hero.hits, all.misses + hero.misses + outside.length];
  const [cellMisses, isPlausible] = [misses - tally(steps).misses, own.hits > 0 && own.fits];
  return { ...geometry, delay: hero.delay, hits, misses, cellMisses, isPlausible, stepsFit, actionsFit };
}
