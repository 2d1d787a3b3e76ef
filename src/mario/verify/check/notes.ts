import { noneExercised } from '../rulebook';
import { Ledger } from './ledger';
import { OpenPoints } from './open-points';

/** All that is written down while a log is judged. */
export class Notes {
  readonly ledger: Ledger;
  readonly points: OpenPoints;
  readonly exercised = noneExercised();
  /** Fights whose words we did not know, but whose outcome the numbers and grids told. */
  inferredFights = 0;
  extraGrids = 0;

  constructor(mostSightings?: number) {
    this.ledger = new Ledger(mostSightings);
    this.points = new OpenPoints(this.ledger);
  }
}
