import { sum } from '../../core/numbers';
import { graphOf } from '../rules/move-graph';
import { ticksToFood } from './food-distances';
import { type Replay, traceOf, type Waypoint } from './replay';

/** Slips this close together are one mistake, such as overshooting and coming back. */
const ONE_MISTAKE_TICKS = 6;

/** The way from one meal to the next. */
export interface Leg {
  /** Which meal it leads to, from 1. */
  readonly meal: number;
  readonly path: readonly Waypoint[];
  /** The ticks that it took beyond the shortest way. */
  readonly lost: number;
}

/** Where a run's ticks over par went. For a cleared run, `steering` and `order` add up to them. */
export interface LostTicks {
  readonly legs: readonly Leg[];
  /** Lost on all the legs. */
  readonly steering: number;
  /** What the run's order of eating costs beyond par's, were both steered perfectly. */
  readonly order: number;
  /** The costliest leg and its worst spot, or, if the order cost more, the leg that first left par's order. */
  readonly worst?: {
    readonly cause: 'steering' | 'order';
    readonly leg: Leg;
    readonly ticks: number;
    readonly spot: number;
  };
}

/** The ticks lost by each waypoint of a way that ends on a food, less a constant. */
function lateness({ board }: Replay, path: readonly Waypoint[]): number[] {
  const toFood = graphOf(board).to(path[path.length - 1].position);
  return path.map(({ position, ticks }) => ticks + toFood[position]);
}

function legsOf(run: Replay): Leg[] {
  const { path, meals } = traceOf(run);
  let from = 0;
  return meals.map(({ position, ticks }, index) => {
    const start = path[from];
    let to = from;
    while (path[to].ticks < ticks) to++;
    const leg = path.slice(from, to + 1);
    from = to;
    return { meal: index + 1, path: leg, lost: ticks - start.ticks - ticksToFood(run.board, start.position, position) };
  });
}

/** The cell on which the leg's costliest mistake began. */
function worstSpot(run: Replay, { path }: Leg): number {
  const late = lateness(run, path);
  const costFrom = (index: number) =>
    late[index + 1] > late[index] ? late[Math.min(index + ONE_MISTAKE_TICKS, path.length - 1)] - late[index] : 0;
  return path[late.reduce((worst, _, index) => (costFrom(index) > costFrom(worst) ? index : worst), 0)].position;
}

export function lostTicks(run: Replay, par: Replay): LostTicks {
  const legs = legsOf(run);
  const steering = sum(legs.map(({ lost }) => lost));
  const parMeals = traceOf(par).meals;
  const order = legs.length === parMeals.length ? run.ticks - steering - par.ticks : 0;
  const slowest = legs.reduce<Leg | undefined>(
    (worst, leg) => (leg.lost > (worst?.lost ?? 0) ? leg : worst),
    undefined,
  );
  const parting = legs.find(({ path }, index) => path[path.length - 1].position !== parMeals[index].position);

  if (parting && order > (slowest?.lost ?? 0)) {
    const worst = { cause: 'order', leg: parting, ticks: order, spot: parting.path[0].position } as const;
    return { legs, steering, order, worst };
  }
  const worst =
    slowest && ({ cause: 'steering', leg: slowest, ticks: slowest.lost, spot: worstSpot(run, slowest) } as const);
  return { legs, steering, order, worst };
}
