import { Field, isFoe, type Move } from './record';

export const FOES = { g: 'goomba', k: 'koopa', b: 'boss' } as const;
export type Foe = (typeof FOES)[keyof typeof FOES];

/** The outcomes of a log's random draws. */
export class Tally {
  /** Won, then lost. */
  readonly fights: Record<Foe, [number, number]> = { goomba: [0, 0], koopa: [0, 0], boss: [0, 0] };
  /** Steps taken, by direction. */
  readonly steps = [0, 0, 0, 0];
  /** A hash of the draws in order, to know the same game when it is given twice. */
  fingerprint = 0;

  add({ deeds, values }: Move, walks: boolean): void {
    for (const { cell, won } of deeds) {
      if (!isFoe(cell) || won === undefined) continue;
      this.fights[FOES[cell]][won ? 0 : 1]++;
      this.mix(won ? 5 : 6);
    }
    const direction = values[Field.Direction];
    if (!walks || direction === undefined) return;
    this.steps[direction]++;
    this.mix(direction + 1);
  }

  private mix(draw: number): void {
    this.fingerprint = Math.imul(this.fingerprint ^ draw, 0x01000193);
  }
}
