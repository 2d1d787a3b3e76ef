import type { MapOptions } from '../map/generate/generate';
import { playerKey } from '../results/player';
import type { Course } from '../rules/course';
import { type Race, ranked } from './race';
import type { Racer } from './racer';

/** With its file or its seed, by which the next map is found. */
export type RoomCourse = Course & { readonly path?: string; readonly maze?: MapOptions };

/** How one player did in one race. `milliseconds` is absent if they did not clear the map. */
export interface RoundResult {
  readonly name: string;
  readonly points: number;
  readonly milliseconds?: number;
}

export interface CupStanding {
  readonly rank: number;
  readonly name: string;
  readonly points: number;
  readonly cleared: number;
  /** Of the maps that they cleared. */
  readonly milliseconds: number;
}

/** Points over several races. A cup has its maps from the start; without any, it is a tally that never ends. */
export class Cup {
  /** The names that the host has removed. Their rounds are kept, in case that is undone. */
  setAside: readonly string[] = [];

  constructor(
    readonly title = '',
    readonly courses: readonly RoomCourse[] = [],
    readonly rounds: (readonly RoundResult[])[] = [],
  ) {}

  /** The map of the round to come. */
  get next(): RoomCourse | undefined {
    return this.courses[this.rounds.length];
  }

  get isOver(): boolean {
    return this.courses.length > 0 && !this.next;
  }

  add(race: Race): void {
    const resultOf = (racer: Racer) => ({
      name: racer.name,
      points: race.pointsOf(racer),
      milliseconds: racer.finishTime && race.milliseconds(racer.finishTime),
    });
    this.rounds.push(race.players.map(resultOf));
  }

  get names(): string[] {
    return [...new Set(this.rounds.flat().map(({ name }) => name))];
  }

  /** After so many rounds: by points, then by maps cleared, then by their time. A name keeps its points if it leaves. */
  standings(rounds = this.rounds.length): CupStanding[] {
    const totals = new Map<string, Omit<CupStanding, 'rank'>>();
    for (const { name, points, milliseconds } of this.rounds.slice(0, rounds).flat()) {
      if (this.setAside.includes(name)) continue;
      const before = totals.get(playerKey(name)) ?? { points: 0, cleared: 0, milliseconds: 0 };
      totals.set(playerKey(name), {
        name,
        points: before.points + points,
        cleared: before.cleared + Number(milliseconds !== undefined),
        milliseconds: before.milliseconds + (milliseconds ?? 0),
      });
    }
    const figures = (total: Omit<CupStanding, 'rank'>) => [-total.points, -total.cleared, total.milliseconds];
    return ranked([...totals.values()], figures).map(({ item, rank }) => ({ rank, ...item }));
  }
}
