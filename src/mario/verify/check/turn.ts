import type { LogEntry } from '../read/entries';
import { bit, Field, type Grid, type Spot } from '../record';
import { type Claim, claimOf, mentionsOf, type Said } from './claims';
import type { Reading } from './reading';
import type { Torus } from './torus';

export interface StatedSpot {
  readonly spot: Spot;
  readonly claim: Claim;
}

/** A move as a reading understands it. Whatever the log's habits, each value here is the one that the exercise asks for. */
export class StatedMove {
  readonly level: Claim | undefined;
  /** Where he stands. He acts there, unless the reading has him act ahead. */
  place: StatedSpot | undefined;
  /** Before the action, and after it. */
  power: Claim | undefined;
  powerAfter: Claim | undefined = undefined;
  /** After the action. */
  lives: Claim | undefined;
  coins: Claim | undefined;
  /** The way to the next move's cell. */
  direction: Claim | undefined;
  /** Lives and coins before the action, if those are what the log prints. */
  livesBefore: Claim | undefined = undefined;
  coinsBefore: Claim | undefined = undefined;
  readonly said: readonly Said[];
  /** A bit for each `Field` that the entry gives, in any way. */
  readonly given: number;
  /** The grids that show the level after the action. */
  readonly grids: readonly Grid[];
  /** Where the grids have `H` when he acts. */
  readonly hero: Spot | undefined;

  /** `lead` is the grids since the last move, or for the first move those after the opening levels. */
  constructor(
    readonly entry: LogEntry,
    reading: Reading,
    torus: Torus,
    lead: readonly Grid[],
  ) {
    const row = claimOf(entry, Field.Row, reading.positionFrom);
    const column = row && claimOf(entry, Field.Column, reading.positionFrom);
    this.place = row && column && { spot: torus.spotOf(row.value, column.value), claim: row };
    this.level = claimOf(entry, Field.Level, reading.levelFrom);
    this.power = claimOf(entry, Field.Power, reading.powerFrom);
    this.lives = claimOf(entry, Field.Lives, reading.livesFrom);
    this.coins = claimOf(entry, Field.Coins, reading.coinsFrom);
    this.direction = claimOf(entry, Field.Direction, reading.directionFrom);
    this.said = mentionsOf(entry);
    this.given =
      (this.level ? bit(Field.Level) : 0) |
      (this.place ? bit(Field.Row) : 0) |
      (this.power ? bit(Field.Power) : 0) |
      (this.lives ? bit(Field.Lives) : 0) |
      (this.coins ? bit(Field.Coins) : 0) |
      (this.direction ? bit(Field.Direction) : 0);
    const { gridLead } = reading;
    this.grids = gridLead === 2 ? lead : entry.gridsAfter;
    this.hero = gridLead === 2 ? undefined : onlyHero(gridLead === 0 ? entry.gridsAfter : lead, gridLead === 1);
  }

  /** Whether its words tell of a pipe or of a boss who was not seen to win. */
  get mayLeave(): boolean {
    return this.said.some(({ mention: { subject, won } }) => subject === 'w' || (subject === 'b' && won !== false));
  }
}

function onlyHero(grids: readonly Grid[], isLast: boolean): Spot | undefined {
  if (grids.length < 2) return grids[0]?.isSquare ? grids[0].hero : undefined;
  const shown = grids.filter(({ hero, isSquare }) => hero && isSquare);
  return shown.length > 2 ? undefined : shown.at(isLast ? -1 : 0)?.hero;
}

/** Makes turns of entries, moving each value to the move that it is really about. */
export class Aligner {
  private last: StatedMove | undefined;
  private lastPlace: StatedSpot | undefined;

  constructor(
    private readonly reading: Reading,
    private readonly torus: Torus,
  ) {}

  /** The turn is complete only once the next has been made. */
  turnOf(entry: LogEntry, lead: readonly Grid[]): StatedMove {
    const turn = new StatedMove(entry, this.reading, this.torus, lead);
    this.alignCounts(turn, this.last);
    this.alignPower(turn, this.last);
    const { step } = this.reading;
    if (step === 'position-after' || step === 'direction-of-arrival') this.alignStep(turn, this.last);
    this.last = turn;
    return turn;
  }

  private alignCounts(turn: StatedMove, last: StatedMove | undefined): void {
    const { counts } = this.reading;
    if (counts === 'counts-before' || counts === 'lives-before') {
      if (last) last.lives = turn.lives;
      turn.livesBefore = turn.lives;
      turn.lives = undefined;
    }
    if (counts === 'counts-before' || counts === 'coins-before') {
      if (last) last.coins = turn.coins;
      turn.coinsBefore = turn.coins;
      turn.coins = undefined;
    }
  }

  private alignPower(turn: StatedMove, last: StatedMove | undefined): void {
    if (this.reading.power === 'power-after') {
      turn.powerAfter = turn.power;
      turn.power = last?.powerAfter;
    } else if (last) last.powerAfter = turn.power;
  }

  private alignStep(turn: StatedMove, last: StatedMove | undefined): void {
    const { place, direction } = turn;
    if (this.reading.step === 'position-after') {
      const stepBack = place && direction && { ...place, spot: this.torus.step(place.spot, direction.value, -1) };
      const before = last?.mayLeave ? undefined : this.lastPlace;
      turn.place = before ?? (stepBack && { ...stepBack, claim: { ...stepBack.claim, isLoose: true } });
      this.lastPlace = place;
      return;
    }

    if (last) last.direction = direction;
    turn.direction = undefined;
  }
}
