import { counted } from '../../../core/text';
import type { World } from '../../world/world';
import {
  CELL_NAMES,
  type Cell,
  type Deed,
  Field,
  type Grid,
  isFoe,
  leavesLevel,
  type Move,
  STAY,
  type StatedEnd,
} from '../record';
import { DrawCounter } from '../tally';
import { checkParts, checkRepeats, told } from './deed-check';
import { checkEnding, MoveCount, type Standing } from './ending-check';
import type { Layout } from './layout';
import { Ledger } from './ledger';
import { LevelMap, UNKNOWN } from './level-map';
import { MoveGrids } from './move-grids';
import { OpenPoints } from './open-points';
import { PathCheck } from './path-check';
import { StateCheck } from './state-check';
import { isWalk, type Spot, Torus } from './torus';

/** What is known before the first move. */
export interface Setting {
  readonly opening: readonly Grid[];
  readonly size: number | undefined;
  readonly levels: number | undefined;
  readonly world: World | undefined;
  readonly isOwnWording: boolean;
}

/** Judges a log's moves in order, on the assumption of one layout. */
export class Referee {
  readonly ledger = new Ledger();
  readonly points = new OpenPoints();
  readonly tally = new DrawCounter();
  readonly count = new MoveCount();
  readonly grids: MoveGrids;
  readonly torus: Torus;
  private readonly path: PathCheck;
  private readonly mario: StateCheck;
  /** From 0, whatever the log counts from. */
  private level = 0;
  private map: LevelMap;
  private standing: Standing = 'playing';
  private lastSpot: Spot | undefined;

  constructor(
    readonly layout: Layout,
    private readonly setting: Setting,
  ) {
    const { ledger, points } = this;
    this.torus = new Torus(layout, setting.size);
    this.path = new PathCheck(this.torus, ledger, points);
    this.mario = new StateCheck(setting.world?.lives, ledger, points);
    this.grids = new MoveGrids(layout, setting.opening.length, this.torus, ledger, points);
    this.map = new LevelMap(setting.opening[0]);
  }

  /** The next move helps to tell a misprint from a real fault. There is none after the last. */
  check(move: Move, next: Move | undefined): void {
    const { ledger, path } = this;
    ledger.nextMove();
    checkParts(move, ledger);
    this.checkStillPlaying(move);
    const namesArrival = this.checkLevel(move, next);
    const { map } = this;
    const spot = namesArrival ? path.expected : path.locate(move, next, map);
    const target = this.targetOf(move, spot);
    const cell = target ? map.at(target) : UNKNOWN;
    const isSound = this.checkCell(move, target, cell);
    this.checkState(move, next, isSound || cell === UNKNOWN ? undefined : { cell: cell as Cell });
    if (target) this.updateCell(move, target, isSound);
    // With the move in dispute, so is what became of its cell, and of the one before.
    if (ledger.isDisputed) this.doubt(target);
    this.lastSpot = target;

    const leaves = isSound && leavesLevel(move.deeds.at(-1));
    this.standing = this.standingAfter(move, leaves, next);
    const isDone = leaves || (this.standing === 'lost' && !next);
    const direction = move.values[Field.Direction];
    if (isDone) this.points.vote('idleDirection', idleReading(direction), move.lines[Field.Direction] || move.line);
    else path.checkOnward(move, spot, next, this.mario.state.died);
    const walks = !isDone && isWalk(direction);
    this.count.add(move, walks, !next);
    this.tally.add(move, walks);

    const entersLevel = leaves && this.standing === 'playing';
    if (entersLevel) this.enter(this.level + 1);
    const shown = namesArrival
      ? { move, next, spot: this.arrivalOf(move), map: this.map, nextMap: undefined, isDone: false }
      : { move, next, spot, map, nextMap: entersLevel ? this.map : undefined, isDone };
    this.grids.check(shown);
  }

  end(ending: StatedEnd): void {
    checkEnding(ending, this.standing, this.count, this.ledger, this.points);
  }

  /** The cell that a move acts on. */
  private targetOf(move: Move, spot: Spot | undefined): Spot | undefined {
    if (!spot || !this.layout.actsAhead) return spot;
    const message = 'the action is that of the cell that Mario steps to; he must act where he is, and then move';
    this.ledger.habit('acts ahead', move.lines[Field.Action] || move.line, message);
    const target = this.torus.step(spot, move.values[Field.Direction]);
    return this.torus.contains(target) ? target : undefined;
  }

  private arrivalOf(move: Move): Spot | undefined {
    const spot = this.torus.spotOf(move);
    return spot && this.torus.contains(spot) ? spot : undefined;
  }

  private enter(level: number): void {
    this.level = level;
    this.map = new LevelMap(this.setting.opening[level]);
    this.lastSpot = undefined;
    this.path.forget();
  }

  private checkStillPlaying(move: Move): void {
    if (this.standing === 'playing') return;
    const why = this.standing === 'won' ? 'has beaten the boss of the last level' : 'has no lives left';
    this.ledger.slip('overtime', move.line, `the moves go on, though Mario ${why}`);
  }

  /** Tells whether the move names the place that Mario jumps to, in place of the one where he acts. */
  private checkLevel(move: Move, next: Move | undefined): boolean {
    const { firstLevel } = this.layout;
    const stated = move.values[Field.Level];
    const expected = this.level + firstLevel;
    if (stated === undefined || stated === expected) return false;
    const line = move.lines[Field.Level];
    const leaves = leavesLevel(move.deeds.at(-1));
    const following = next?.values[Field.Level];
    const place = this.path.expected;
    const fitsHere = !place || [UNKNOWN, move.deeds[0]?.cell].includes(this.map.at(place));
    if (leaves && fitsHere && stated === expected + 1 && following === stated) {
      const message = `this move happens on level ${expected}, but names level ${stated}, where Mario arrives after it`;
      this.ledger.fault('arrival', line, message);
      return true;
    }
    const why = this.count.moves === 0 ? 'Mario starts on the first' : 'only a warp or a beaten boss leads on, by one';
    this.ledger.slip('level', line, `the level is ${stated}, expected ${expected}: ${why}`);
    if (following === stated + (leaves ? 1 : 0)) this.enter(stated - firstLevel);
    return false;
  }

  /** Tells whether the action is to be believed. */
  private checkCell({ deeds, lines }: Move, spot: Spot | undefined, cell: string): boolean {
    const [deed] = deeds;
    if (deed && (cell === UNKNOWN || cell === deed.cell)) return true;
    if (spot && deed) {
      const message = `${told(deed)}, but ${this.torus.name(spot)} holds ${CELL_NAMES[cell]}`;
      this.ledger.slip('action', lines[Field.Action], message);
    }
    return false;
  }

  private checkState(move: Move, next: Move | undefined, instead: Deed | undefined): void {
    const { mario, points } = this;
    const { isOwnWording } = this.setting;
    checkRepeats(move, move.values[Field.Power] ?? mario.state.power, this.ledger, points);
    if (isOwnWording && !next && !points.has('seven', 'bosses')) mario.ruleOutBosses();
    const [deed] = move.deeds;
    const endsBossFight = move.deeds.length === 1 && deed.cell === 'b' && (deed.won === true || !next);
    const showsLosses = isOwnWording || points.has('bossAttempts', 'separate') || points.has('bossAttempts', 'shared');
    mario.check(move, instead, endsBossFight && !showsLosses);
  }

  private updateCell({ deeds }: Move, spot: Spot, isSound: boolean): void {
    const deed = deeds.at(-1);
    if (!deed || !isSound || (isFoe(deed.cell) && deed.won === undefined)) this.map.set(spot, UNKNOWN);
    else this.map.set(spot, deed.cell === 'w' || deed.won === false ? deed.cell : 'x');
  }

  private doubt(spot: Spot | undefined): void {
    for (const place of [spot, this.lastSpot]) if (place) this.map.set(place, UNKNOWN);
  }

  private standingAfter(move: Move, leaves: boolean, next: Move | undefined): Standing {
    const { levels } = this.setting;
    if (this.mario.isSurelyOut || (!next && this.mario.state.lives <= 0)) return 'lost';
    if (!leaves) return 'playing';
    const isLast = levels !== undefined && this.level === levels - 1;
    if (move.deeds.at(-1)?.cell === 'w') {
      const message = `Mario warps from the last of ${counted(this.level + 1, 'level')}, which has no pipe`;
      if (isLast) this.ledger.slip('last pipe', move.lines[Field.Action], message);
      return 'playing';
    }
    if (levels !== undefined) return isLast ? 'won' : 'playing';
    return next || this.map.has('w') ? 'playing' : 'unsure';
  }
}

const idleReading = (direction: number | undefined): 'stayPut' | 'unused' | 'none' =>
  direction === STAY ? 'stayPut' : isWalk(direction) ? 'unused' : 'none';
