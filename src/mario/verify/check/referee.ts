import { Draws } from '../odds/draws';
import type { LogEntry } from '../read/entries';
import { DIRECTION, type Grid, isFoe, isSame, type Spot, STAY } from '../record';
import { Certainty } from '../words/results';
import { ActionCheck, type Encounter } from './action';
import { type Deed, leavesLevel, PEACEFUL } from './deed';
import { checkEnding, resultsIn } from './ending';
import { FightCheck } from './fight';
import { GridCheck, shownLater } from './grids';
import { HabitCheck } from './habits';
import type { LevelMap } from './level-map';
import { Levels } from './levels';
import type { Notes } from './notes';
import { fingerprintOf } from './opening';
import { OutcomeCheck } from './outcome';
import { checkParts } from './parts';
import { type Hold, Path } from './path';
import type { Reading } from './reading';
import type { Setting } from './setting';
import { isWalk, Torus } from './torus';
import { Aligner, type StatedMove } from './turn';
import { Vitals } from './vitals';

/** A move as the referee has understood it, for those who watch. */
export interface Judged {
  readonly turn: StatedMove;
  readonly level: number;
  readonly spot: Spot | undefined;
  readonly deed: Deed | undefined;
  readonly map: LevelMap;
  readonly powerBefore: number | undefined;
  readonly walks: boolean;
}

/** What a move costs a reading that cannot follow it, lest the blindest seem to fit best. */
const BLIND_MOVE = 0.25;

/** Judges the moves of one game in order, under one reading. */
export class Referee {
  readonly draws: Draws;
  readonly torus: Torus;
  readonly levels: Levels;
  readonly vitals: Vitals;
  readonly grids: GridCheck;
  readonly outcome: OutcomeCheck;
  moves = 0;
  onMove: ((judged: Judged) => void) | undefined;
  private readonly aligner: Aligner;
  private readonly path: Path;
  private readonly actions: ActionCheck;
  private readonly fights: FightCheck;
  private readonly habits: HabitCheck;
  /** A move is judged once the next is complete, which takes the one after that. */
  private waiting: StatedMove | undefined;
  private newest: StatedMove | undefined;
  private extraFights = 0;
  private jumps = 0;
  private isCountSure = true;
  private movesOnLevel = 0;
  private landing: Spot | undefined;
  private exit: Spot | undefined;

  constructor(
    readonly setting: Setting,
    private readonly reading: Reading,
    private readonly notes: Notes,
  ) {
    this.draws = new Draws(fingerprintOf(setting));
    this.torus = new Torus(reading, setting.size, setting.world?.size);
    this.aligner = new Aligner(reading, this.torus);
    this.levels = new Levels(setting, reading.firstLevel, this.torus, notes);
    this.path = new Path(this.torus, notes, this.draws, reading.step === 'direction-of-arrival');
    this.vitals = new Vitals(setting.world?.lives, notes);
    this.actions = new ActionCheck(this.torus, this.vitals, notes);
    this.fights = new FightCheck(this.vitals, notes, this.draws);
    this.grids = new GridCheck(reading.gridLead > 0, setting.opening.length, this.torus, notes);
    this.habits = new HabitCheck(reading, this.torus, notes.ledger);
    this.outcome = new OutcomeCheck(this.levels, this.vitals, reading.step === 'acts-ahead', notes.ledger);
  }

  add(entry: LogEntry, lead: readonly Grid[]): void {
    const turn = this.aligner.turnOf(entry, lead);
    if (this.waiting) this.judge(this.waiting, this.newest);
    this.waiting = this.newest;
    this.newest = turn;
  }

  end(): void {
    const { waiting, newest, path, moves, notes } = this;
    if (waiting) this.judge(waiting, newest);
    if (!newest) return;
    this.judge(newest, undefined);
    const { jumps } = this;
    const all = moves + (waiting ? 2 : 1);
    const lengths = {
      moves: all,
      interactions: all + this.extraFights,
      steps: path.steps,
      stepsAndJumps: path.steps + jumps,
      visits: path.steps + jumps + 1,
    };
    notes.ledger.move++;
    checkEnding(newest.entry, this.outcome.standing, lengths, this.isCountSure, notes);
    notes.ledger.move--;
    this.vitals.seven.end(newest.entry.head);
    this.habits.end();
  }

  private judge(turn: StatedMove, next: StatedMove | undefined): void {
    const { notes, levels, path, vitals } = this;
    notes.ledger.move++;
    const isFirst = this.moves++ === 0;
    if (isFirst) vitals.start(turn);
    else this.outcome.checkStillPlaying(turn);
    levels.checkNumber(turn, next, isFirst);
    const { map, index: level } = levels;
    const cameOnFoot = path.cameOnFoot;
    const stands = path.arrive(turn, next, map);
    const actsAhead = this.reading.step === 'acts-ahead';
    const found = actsAhead ? stands && turn.direction && this.torus.step(stands, turn.direction.value) : stands;
    const hasLanded = this.movesOnLevel++ === 0;
    const isSure = found && path.isSure && this.torus.contains(found) && !(hasLanded && this.namesArrival(turn, found));
    const spot = isSure ? found : undefined;
    if (!spot || (!map.isKnown && this.setting.opening.length > level)) notes.ledger.cost += BLIND_MOVE;
    if (isFirst) this.weighPlacement(turn);
    if (hasLanded) this.land(spot && stands);

    const powerBefore = vitals.power.value;
    const encounter = this.actions.identify(turn, map, spot, hasLanded);
    const deed = this.deedOf(turn, next, spot, encounter);
    const isDue = deed && leavesLevel(deed);
    const wins = isDue === true && deed?.cell === 'b' && this.isLastLevel(next);
    const leaves = next !== undefined && !wins && levels.isLeft(turn, next, spot, isDue);
    if (deed && (encounter.said || vitals.misfit(turn, deed) === 0))
      vitals.check(turn, deed, leaves, hasLanded && !isFirst);
    else vitals.believe(turn);
    this.habits.watch(turn, next, deed, spot);
    // A fight that only the numbers have decided says nothing certain about its cell.
    const isTold = !isFoe(deed?.cell) || !this.fights.wasGuessed;
    // A death that we have guessed may have been followed by a win in words that we do not know.
    if (!isTold && vitals.died && !deed?.won) vitals.seven.doubt();
    this.mark(map, found, spot, isTold ? deed : undefined);
    if (!deed || !encounter.said) this.isCountSure = false;
    if (deed) this.extraFights += Math.max(deed.losses + Number(deed.won) - 1, 0);

    const isDone = leaves || !next || wins;
    const played = {
      turn,
      next,
      spot,
      stands: spot && stands,
      map,
      landing: this.movesOnLevel <= 2 ? this.landing : undefined,
    };
    const hold = isDue || (actsAhead && deed?.losses) ? 'unknown' : this.holdOf(deed);
    const stays = hold !== 'free' && isSame(stands, next?.place?.spot);
    this.checkDirection(turn, isDone, stays || (hold !== 'free' && !next?.place), cameOnFoot);
    if (!next || wins) this.outcome.conclude(turn, spot, deed, wins);
    else this.outcome.checkFalseEnding(turn, deed);
    if (next && leaves) this.leave(turn, next, spot, deed);
    else if (next && !wins) {
      if (deed && isDue) levels.stay(turn, next, deed);
      path.depart(turn, stands, hold);
    } else path.forget();
    if (isDone) this.grids.checkParting(played, leaves ? levels.map : undefined);
    else this.grids.check(played);
    this.onMove?.({ turn, level, spot: found, deed, map, powerBefore, walks: !isDone && !stays });
  }

  /** On a pipe or a boss where he lands, the position printed may already be on the level after. */
  private namesArrival(turn: StatedMove, spot: Spot | undefined): boolean {
    const cell = spot && this.levels.map.at(spot);
    return cell !== 'w' && cell !== 'b' && turn.mayLeave && this.notes.ledger.has('names-arrival');
  }

  /** A grid that shows where he was placed is no move, but speaks for the reading that agrees with it. */
  private weighPlacement({ place }: StatedMove): void {
    const hero = this.setting.lead[0]?.hero;
    if (this.reading.gridLead === 2 && !hero) this.notes.ledger.cost += 3;
    if (!hero || !place || isSame(hero, place.spot)) return;
    this.notes.ledger.cost += this.torus.wayBetween(hero, place.spot) === undefined ? 1 : BLIND_MOVE;
  }

  private land(spot: Spot | undefined): void {
    const { size, least } = this.torus;
    const cellOf = (at: Spot | undefined): number => (at && size ? (at.row - least) * size + at.column - least : -1);
    if (spot && size && size > 1)
      this.draws.land({ size, cell: cellOf(spot), left: cellOf(this.exit), before: cellOf(this.landing) });
    this.landing = spot;
  }

  private deedOf(
    turn: StatedMove,
    next: StatedMove | undefined,
    spot: Spot | undefined,
    { cell, said }: Encounter,
  ): Deed | undefined {
    if (!cell) {
      // Whichever fight this was, the fights that are left are no fair sample.
      if (said?.mention.won !== undefined || !said) this.draws.hidden.fill(true);
      return undefined;
    }
    if (!isFoe(cell)) return PEACEFUL[cell];
    return this.fights.settle(turn, cell, said, () => {
      if (!next) return this.signsOfEnding(turn, cell);
      if (cell === 'b') return Math.sign(this.levels.signsOfLeaving(turn, next, spot));
      const isStill = isSame(spot, next.place?.spot);
      const shown = (spot && shownLater(spot, turn, next)) ?? (isStill ? next.said[0]?.mention.subject : undefined);
      return shown === 'x' ? 1 : shown === cell ? -1 : 0;
    });
  }

  private signsOfEnding({ entry }: StatedMove, cell: 'g' | 'k' | 'b'): number {
    const verdict = resultsIn(entry).at(-1);
    if (!verdict || verdict.certainty === Certainty.Hint) return 0;
    return verdict.won ? Number(cell === 'b') : -0.4;
  }

  /** A log with one opening level may have printed only its first. */
  private isLastLevel(next: StatedMove | undefined): boolean {
    const { opening, world } = this.setting;
    const goesOn = next?.level !== undefined && next.level.value === this.reading.firstLevel + this.levels.index + 1;
    return this.levels.isLast === true && !(goesOn && !world && opening.length === 1);
  }

  private mark(map: LevelMap, found: Spot | undefined, spot: Spot | undefined, deed: Deed | undefined): void {
    if (spot && deed && !this.notes.ledger.isShaken) {
      const remains = deed.cell === 'w' || (isFoe(deed.cell) && !deed.won);
      if (map.met(spot) !== undefined || this.grids.hasGrids)
        this.notes.exercised.enemyWin += Number(isFoe(deed.won ? deed.cell : map.met(spot)));
      map.act(spot, deed.cell, remains ? deed.cell : 'x');
      return;
    }
    if (found && this.torus.contains(found)) map.dispute(found);
    if (deed?.cell !== 'x' && (!spot || this.notes.ledger.isShaken)) map.blur(deed?.cell);
  }

  private holdOf(deed: Deed | undefined): Hold {
    if (!deed) return 'unknown';
    if (deed.won || deed.losses === 0) return 'free';
    if (deed.cell === 'b') return 'boss';
    const { died } = this.vitals;
    return died === undefined ? 'unknown' : died ? 'death' : 'beaten';
  }

  private checkDirection(turn: StatedMove, isDone: boolean, stays: boolean, cameOnFoot: boolean): void {
    const { points } = this.notes;
    const isOfArrival = this.reading.step === 'direction-of-arrival';
    checkParts(turn, isOfArrival ? cameOnFoot : !isDone && !stays, this.notes);
    if (isOfArrival) return;
    const way = turn.direction?.value;
    const source = turn.direction?.sentence ?? turn.entry.head;
    if (isDone) points.vote('idleDirection', way === STAY ? 'stayPut' : isWalk(way) ? 'unused' : 'none', source);
    else if (stays && (turn.given & DIRECTION) === 0 && this.reading.directionFrom)
      points.vote('stayWord', 'unnamed', source);
  }

  private leave(turn: StatedMove, next: StatedMove, spot: Spot | undefined, deed: Deed | undefined): void {
    const exit = !deed ? 'unknown' : !leavesLevel(deed) ? 'none' : deed.cell === 'w' ? 'w' : 'b';
    this.levels.leave(turn, next, spot, exit);
    if (exit === 'none') {
      this.isCountSure = false;
      this.draws.hidden[2] = true;
      this.vitals.forget(next);
    }
    this.path.forget();
    this.jumps++;
    this.exit = spot;
    this.movesOnLevel = 0;
  }
}
