import { Draws, fightDraw } from './odds/draws';
import { Field, isFoe, type Move } from './record';

export class DrawCounter {
  readonly draws = new Draws();

  add({ deeds, values }: Move, walks: boolean): void {
    if (this.draws.kept.length === 0) this.draws.land({ size: 1, cell: 0, left: -1, before: -1 });
    for (const { cell, won } of deeds) {
      if (isFoe(cell) && won !== undefined)
        this.draws.add(fightDraw('gkb'.indexOf(cell), values[Field.Power] ?? -1, won));
    }
    const direction = values[Field.Direction];
    if (walks && direction !== undefined) this.draws.add(direction);
  }
}
