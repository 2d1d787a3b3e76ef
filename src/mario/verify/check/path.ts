import { DIRECTION_NAMES } from '../../../core/direction';
import type { Draws } from '../odds/draws';
import { isSame, type Source, type Spot, STAY } from '../record';
import type { CauseId } from './causes';
import type { LevelMap } from './level-map';
import type { Notes } from './notes';
import { isWalk, type Torus } from './torus';
import type { StatedMove } from './turn';

/** What a move leaves Mario facing: a boss who won, an enemy who took a life, one who took power, or nothing. */
export type Hold = 'boss' | 'death' | 'beaten' | 'free' | 'unknown';

interface Departure {
  readonly turn: StatedMove;
  readonly spot: Spot | undefined;
  readonly isSure: boolean;
  readonly hold: Hold;
}

export const wayName = (direction: number): string =>
  isWalk(direction) ? DIRECTION_NAMES[direction].toUpperCase() : 'STAY PUT';

const directionLine = ({ direction, entry }: StatedMove): Source => direction?.sentence ?? entry.head;

/** Checks that each position follows from the last, and that Mario walks when he must and only then. */
export class Path {
  /** Whether the last position found rests on a line or a grid, and not on a remark. */
  isSure = false;
  steps = 0;
  private last: Departure | undefined;

  constructor(
    private readonly torus: Torus,
    private readonly notes: Notes,
    private readonly draws: Draws,
    /** Whether a move's direction is taken from the lines of the next. */
    private readonly isWayLate: boolean,
  ) {}

  /** Whether the last move ended in a step on this level. */
  get cameOnFoot(): boolean {
    return this.last?.hold === 'free' || this.last?.hold === 'beaten';
  }

  /** The game goes on from this move, on the same level. */
  depart(turn: StatedMove, spot: Spot | undefined, hold: Hold): void {
    this.last = { turn, spot, isSure: this.isSure, hold };
  }

  forget(): void {
    this.last = undefined;
  }

  /** Where a move takes place. If the log contradicts itself, the grid and the next move decide what to believe. */
  arrive(turn: StatedMove, next: StatedMove | undefined, map: LevelMap): Spot | undefined {
    const { torus, last } = this;
    const { place } = turn;
    const isStated = place !== undefined && !place.claim.isLoose;
    const shown = isStated ? place.spot : turn.mayLeave ? undefined : turn.hero;
    const way = last?.turn.direction;
    if (last?.spot && shown) torus.watchStep(last.spot, way?.value, shown);
    const stepped = last?.spot && way && torus.step(last.spot, way.value);
    const expected = stepped && torus.contains(stepped) ? stepped : undefined;
    if (!shown) return this.reckon(turn, expected);

    const source = place?.claim.sentence ?? turn.entry.head;
    this.isSure = true;
    if (isSame(shown, expected) || (!last?.isSure && torus.contains(shown))) return this.follow(shown, way?.value);
    if (!torus.contains(shown)) return this.leaveGrid(shown, expected, source);
    if (!last?.spot) return this.follow(shown, way?.value);
    if (expected && this.namesArrival(turn, next, expected, map)) {
      this.notes.ledger.note('names-arrival', source, () => `he leaves from ${torus.name(expected)}`);
      return this.follow(expected, way?.value);
    }
    if (expected && !way?.isLoose && this.isMisprint(turn, next, shown, expected)) {
      const detail = () => `it says ${torus.name(shown)}, but all else puts him at ${torus.name(expected)}`;
      this.notes.ledger.disagree('wrong-position', source, detail);
      return this.follow(expected, way?.value);
    }
    return this.stray(turn, last, last.spot, shown, source);
  }

  /** With no position given, he is where the last direction leads. */
  private reckon({ place, hero }: StatedMove, expected: Spot | undefined): Spot | undefined {
    const { last } = this;
    const remarked = place && this.torus.contains(place.spot) ? place.spot : undefined;
    const spot = expected ?? remarked;
    const isLed = expected !== undefined && last?.isSure === true && !last.turn.direction?.isLoose;
    this.isSure = isSame(spot, hero) || (isLed && last.hold !== 'death' && (!remarked || isSame(remarked, expected)));
    this.follow(spot, last?.turn.direction?.value);
    return spot;
  }

  private leaveGrid(shown: Spot, expected: Spot | undefined, source: Source): undefined {
    const { torus } = this;
    const grid = torus.size === undefined ? 'the level' : `a ${torus.size}x${torus.size} level`;
    const instead = expected ? `; the last step leads to ${torus.name(expected)}` : '';
    const isNewEdge = torus.isLearnt && Math.min(shown.row, shown.column) >= 0 && torus.size !== undefined;
    if (isNewEdge) {
      this.notes.ledger.disagree(
        'wrong-wrap',
        source,
        () => `he wrapped as if on ${grid}, but is at ${torus.name(shown)}`,
      );
      torus.forgetSize();
    } else this.notes.ledger.disagree('off-grid', source, () => `${torus.name(shown)} is not on ${grid}${instead}`);
    this.isSure = false;
    return undefined;
  }

  /** Some programs print a pipe's or a boss's move only once he is on the next level. */
  private namesArrival(turn: StatedMove, next: StatedMove | undefined, expected: Spot, map: LevelMap): boolean {
    if (!turn.mayLeave || !turn.place || !next?.place) return false;
    const cell = map.at(expected);
    const isExit = cell === undefined ? isSame(turn.place.spot, next.place.spot) : cell === 'w' || cell === 'b';
    return isExit && this.torus.wayBetween(turn.place.spot, next.place.spot) !== undefined;
  }

  private isMisprint(turn: StatedMove, next: StatedMove | undefined, shown: Spot, expected: Spot): boolean {
    if (isSame(turn.hero, shown) || isSame(turn.hero, expected)) return isSame(turn.hero, expected);
    const leadsOn = (from: Spot): boolean => isSame(this.torus.step(from, turn.direction?.value), next?.place?.spot);
    // One step may be named wrongly; for the next to be as well, and to hide it, takes a habit.
    return turn.direction !== undefined && leadsOn(expected) && !leadsOn(shown) && !this.notes.ledger.has('wrong-way');
  }

  /** He is not where the last direction leads, or there was none. */
  private stray(turn: StatedMove, last: Departure, from: Spot, to: Spot, source: Source): Spot {
    const { torus } = this;
    const taken = torus.wayBetween(from, to);
    const way = last.turn.direction?.isLoose ? undefined : last.turn.direction?.value;
    const isSaidToo = !this.isWayLate && last.turn.entry.sentences.some(({ meaning }) => meaning.direction === taken);
    if (taken !== undefined && (way === undefined || isSaidToo)) return this.follow(to, taken);

    const cause = this.causeOfStraying(last.hold, from, way, taken, isSame(turn.hero, to));
    const isAboutWay = taken !== undefined && cause !== 'respawn';
    this.notes.ledger.disagree(cause, isAboutWay ? directionLine(last.turn) : source, () => {
      const said =
        way === undefined
          ? 'he was at'
          : `${isAboutWay ? 'it' : `line ${directionLine(last.turn).line}`} says ${wayName(way)} from`;
      const gone = isWalk(taken) ? `has gone ${wayName(taken)}, to` : taken === STAY ? 'is still at' : 'is at';
      return `${said} ${torus.name(from)}, but ${isAboutWay ? `on line ${source.line}` : 'here'} he ${gone} ${torus.name(to)}`;
    });
    if (taken !== STAY) this.steps++;
    if (isWalk(way) && this.cameOnFoot) this.draws.add(way);
    if (last.hold === 'boss' && isWalk(taken) && cause !== 'respawn') this.checkHold(last, true);
    return to;
  }

  private causeOfStraying(
    hold: Hold,
    from: Spot,
    way: number | undefined,
    taken: number | undefined,
    isShown: boolean,
  ): CauseId {
    const isHeld = hold === 'boss' || hold === 'death';
    const crossesEdge = this.torus.crossesEdge(from, way);
    if (taken === STAY) {
      if (isHeld || hold === 'unknown') return 'direction-unwalked';
      return hold === 'beaten' && !crossesEdge ? 'refight' : crossesEdge ? 'no-wrap' : 'no-step';
    }
    if (isHeld && taken === undefined) return 'respawn';
    if (way === STAY && taken !== undefined) return 'stay-but-moves';
    if (crossesEdge && this.torus.size !== undefined) return 'wrong-wrap';
    return taken !== undefined ? 'wrong-way' : isShown ? 'long-step' : 'jump';
  }

  /** He has come to `spot` by `way`, as the log says. */
  private follow<S extends Spot | undefined>(spot: S, way: number | undefined): S {
    const { last, torus } = this;
    if (!last) return spot;
    const { exercised } = this.notes;
    const taken = way ?? (last.spot && spot && torus.wayBetween(last.spot, spot));
    if (taken === undefined) return spot;
    if (isWalk(taken)) {
      this.steps++;
      // On a level of 2x2, a step that is not named could be either of two.
      if (last.turn.direction || (torus.size ?? 0) > 2) this.draws.add(taken);
    }
    if (last.spot && spot && last.isSure) {
      exercised.step++;
      if (torus.size !== undefined && torus.crossesEdge(last.spot, taken)) exercised.wrap++;
    }
    const isSeen = (last.isSure && this.isSure) || last.turn.direction?.isLoose === false;
    if (isSeen && torus.size !== 1) this.checkHold(last, isWalk(taken));
    return spot;
  }

  private checkHold({ turn, hold }: Departure, walked: boolean): void {
    const { ledger, points, exercised } = this.notes;
    const source = directionLine(turn);
    if (hold === 'boss') {
      exercised.bossAgain++;
      if (walked) ledger.disagree('leaves-boss', source, () => 'he must stay and fight again');
      else points.vote('bossAttempts', 'separate', source);
    } else if (hold === 'death') {
      if (!ledger.isShaken && !ledger.isGuessing) points.vote('afterDeath', walked ? 'movesOn' : 'stays', source);
    } else if (hold === 'unknown') return;
    else if (!walked && hold === 'beaten')
      ledger.disagree('refight', source, () => 'he keeps his life, so he must move on');
    else if (!walked) ledger.disagree('idle', source, () => 'only the boss or a lost life holds him');
    else if (hold === 'free' && turn.direction && turn.entry.sentences.includes(turn.direction.sentence)) {
      const both = turn.entry.sentences.find(({ meaning }) => meaning.saysStayPut && !meaning.hasStrangeWords);
      if (both) ledger.disagree('stay-and-move', both, () => 'the move says STAY PUT, and also the way that he goes');
    }
  }
}
