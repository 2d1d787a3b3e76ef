/** The outcomes of a log's random draws: counted, and for its first stretch kept in order. */

export const FOES = ['goomba', 'koopa', 'boss'] as const;

/** A draw is a small number: a direction, then each foe at each power, won and lost, then a landing. */
const FIRST_FIGHT = 4;
/** PL0 to PL2, and one for a power that the log does not tell. */
const POWERS = 4;
export const LANDING = FIRST_FIGHT + FOES.length * POWERS * 2;

export const fightDraw = (foe: number, power: number, won: boolean): number =>
  FIRST_FIGHT + (foe * POWERS + (power >= 0 && power < POWERS ? power : POWERS - 1)) * 2 + (won ? 0 : 1);

/** Won and lost against a foe, at one power or at all. `counts` is indexed by draw. */
export function fightsIn(counts: readonly number[], foe: number, powers = [0, 1, 2, 3]): [number, number] {
  const total = (won: boolean) => powers.reduce((all, power) => all + counts[fightDraw(foe, power, won)], 0);
  return [total(true), total(false)];
}

/** Where Mario came down on a level. Cells are numbered row by row, and are -1 where there is none. */
export interface Landing {
  readonly size: number;
  readonly cell: number;
  /** The cell from which he left the level before, and the one where he had landed on it. */
  readonly left: number;
  readonly before: number;
}

/** Enough for a verdict on every test. It bounds memory. */
const MOST_KEPT = 1 << 15;

export class Draws {
  /** By draw, over the whole log. */
  readonly counts: number[] = Array(LANDING + 1).fill(0);
  readonly kept: number[] = [];
  /** One for each `LANDING` that is kept. */
  readonly landings: Landing[] = [];
  /** By foe: whether the log leaves out how some fights went, so that those it shows are no fair sample. */
  readonly hidden = FOES.map(() => false);

  /** `setup` is a hash of the first level. Games that start differently share no draws. */
  constructor(readonly setup = 0) {}

  add(draw: number): void {
    this.counts[draw]++;
    if (this.kept.length < MOST_KEPT) this.kept.push(draw);
  }

  land(landing: Landing): void {
    if (this.kept.length < MOST_KEPT) this.landings.push(landing);
    this.add(LANDING);
  }
}
