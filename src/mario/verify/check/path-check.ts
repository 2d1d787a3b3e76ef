import { DIRECTION_NAMES } from '../../../core/direction';
import { Field, isFoe, type Move, STAY } from '../record';
import type { Ledger } from './ledger';
import { type LevelMap, UNKNOWN } from './level-map';
import type { OpenPoints } from './open-points';
import { isSame, isWalk, type Spot, type Torus } from './torus';

const wayName = (direction: number): string =>
  isWalk(direction) ? DIRECTION_NAMES[direction].toUpperCase() : 'STAY PUT';

/** Checks that each position follows from the last, and that Mario walks when he must and only then. */
export class PathCheck {
  /** The last move, if the next should follow on from it. */
  private last: { readonly spot: Spot; readonly direction: number; readonly line: number } | undefined;

  constructor(
    private readonly torus: Torus,
    private readonly ledger: Ledger,
    private readonly points: OpenPoints,
  ) {}

  /** Where the last move leads, if that is known. */
  get expected(): Spot | undefined {
    return this.last && this.torus.step(this.last.spot, this.last.direction);
  }

  forget(): void {
    this.last = undefined;
  }

  /** Where a move took place. If the log contradicts itself, the move after decides which side to believe. */
  locate(move: Move, next: Move | undefined, map: LevelMap): Spot | undefined {
    const { torus, ledger, last } = this;
    const stated = torus.spotOf(move);
    if (last && stated) torus.watchStep(last.spot, last.direction, stated);
    const expected = this.expected;
    const fallback = expected && torus.contains(expected) ? expected : undefined;
    if (!stated) return fallback;
    const line = move.lines[Field.Row];
    if (!torus.contains(stated)) {
      const grid = torus.size ? `the ${torus.size}x${torus.size} grid` : 'any grid';
      ledger.slip('off grid', line, `position ${torus.name(stated)} is outside ${grid}`);
      return fallback;
    }
    if (!last || !expected || isSame(stated, expected)) return stated;

    const onward = next && torus.spotOf(next);
    const leadsOn = (spot: Spot): boolean => isSame(torus.step(spot, move.values[Field.Direction]), onward);
    const isMisprint = fallback !== undefined && leadsOn(expected) && !leadsOn(stated);
    const taken = isMisprint ? undefined : torus.wayBetween(last.spot, stated);
    const said = `${wayName(last.direction)} from ${torus.name(last.spot)}`;
    if (taken === undefined) {
      const but = fallback ? `expected ${torus.name(fallback)}:` : 'but';
      ledger.slip('position', line, `Mario is at ${torus.name(stated)}, ${but} line ${last.line} says ${said}`);
      // If it was the last position that was wrong, Mario really came from here.
      const behind = torus.step(stated, last.direction, -1);
      if (!isMisprint && torus.contains(behind)) map.set(behind, UNKNOWN);
    } else {
      const truth = `${taken === STAY ? 'is still at' : `has gone ${wayName(taken)}, to`} ${torus.name(stated)}`;
      const message = `the direction is ${said}, but on line ${line} Mario ${truth}`;
      ledger.slip(taken === STAY ? 'stayed' : 'direction', last.line, message);
    }
    return isMisprint ? expected : stated;
  }

  /** For a move after which the game goes on, on the same level. `died`: its last fight cost a life. */
  checkOnward(move: Move, spot: Spot | undefined, next: Move | undefined, died: boolean): void {
    const direction = move.values[Field.Direction];
    const deed = move.deeds.at(-1);
    this.last = undefined;
    if (direction === undefined) {
      // With a fight to come on the same cell, there is no direction to name.
      const fightsAgain = deed?.won === false && next && isSame(this.torus.spotOf(next), spot);
      if (fightsAgain) {
        this.points.vote('stayWord', 'unnamed', move.line);
        this.noteStay(move, died, true);
      } else {
        this.ledger.fault(
          'no direction',
          move.line,
          'found no direction (UP, DOWN, LEFT, RIGHT or STAY PUT) in this move',
        );
      }
      return;
    }
    const line = move.lines[Field.Direction];
    if (spot) this.last = { spot, direction, line };
    const onward = next && this.torus.spotOf(next);
    const stays = !isWalk(direction);
    // A direction that the next position belies is reported there, and shows no reading.
    const isBelied = spot && onward && this.torus.size !== 1 && stays !== isSame(spot, onward);
    if (!isBelied && !this.ledger.isDisputed) this.noteStay(move, died, stays);
  }

  private noteStay({ deeds, lines, line: moveLine }: Move, died: boolean, stays: boolean): void {
    const deed = deeds.at(-1);
    const line = lines[Field.Direction] || moveLine;
    if (!deed || (deed.won === undefined && isFoe(deed.cell))) return;
    if (deed.cell === 'b') {
      if (stays) this.points.vote('bossAttempts', 'separate', line);
      else this.ledger.slip('left boss', line, 'Mario walks away from the boss after losing; he must fight again');
    } else if (died) {
      this.points.vote('afterDeath', stays ? 'stays' : 'movesOn', line);
    } else if (stays) {
      const message = 'Mario stays put, but he must move on: only the boss or a lost life holds him';
      this.ledger.slip('idle', line, message);
    }
  }
}
