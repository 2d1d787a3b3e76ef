import { counted } from '../../../core/text';
import { type Cell, type Grid, isSame, type Spot } from '../record';
import type { Deed } from './deed';
import { LevelMap } from './level-map';
import type { Notes } from './notes';
import type { Setting } from './setting';
import type { Torus } from './torus';
import type { StatedMove } from './turn';

// How much each sign counts, on whether Mario has changed level.
const BY_NUMBER = 1;
const BY_GRID = 2;
const BY_PATH = 0.5;
const BY_ACTION = 0.7;
const BY_RULES = 0.9;
/** A log that begins on its first level counts from that level's number. */
const WRONG_READING = 100;

const firmLevel = (turn: StatedMove | undefined): number | undefined =>
  turn?.level?.isLoose ? undefined : turn?.level?.value;

/** The fewest cells by which any of some grids differs from a map. */
function distance(grids: readonly Grid[], map: LevelMap): number | undefined {
  const squares = map.isKnown ? grids.filter(({ isSquare }) => isSquare) : [];
  return squares.length === 0 ? undefined : Math.min(...squares.map((grid) => map.differences(grid).length));
}

/** Follows which level Mario is on. The number printed is one sign of that, and the grids are a stronger one. */
export class Levels {
  /** From 0, whatever the log counts from. */
  index = 0;
  map: LevelMap;
  /** How many there are, if that is known. */
  count: number | undefined;
  /** False once he has gone astray, so that we no longer know how far he has come. */
  isSure = true;
  /** The number that the log is expected to give. */
  private number: number;

  constructor(
    private readonly setting: Setting,
    private readonly firstLevel: number,
    private readonly torus: Torus,
    private readonly notes: Notes,
  ) {
    this.number = firstLevel;
    this.count = setting.levels;
    this.map = new LevelMap(setting.maps[0]);
  }

  get isLast(): boolean | undefined {
    return this.isSure && this.count !== undefined ? this.index === this.count - 1 : undefined;
  }

  checkNumber(turn: StatedMove, next: StatedMove | undefined, isFirst: boolean): void {
    const stated = firmLevel(turn);
    const { number } = this;
    if (stated === undefined || stated === number || !turn.level) return;
    const { ledger } = this.notes;
    const { sentence } = turn.level;
    const following = firmLevel(next) ?? stated;
    if (stated === number + 1 && following >= stated && turn.mayLeave) {
      ledger.note('names-arrival', sentence, () => `it happens on level ${number}, but says ${stated}`);
      return;
    }
    const isKept = following === stated + Number(turn.mayLeave);
    const drawn = this.setting.maps[stated - this.firstLevel];
    if (isFirst && isKept && stated < number) ledger.cost += WRONG_READING;
    if (isFirst && isKept && next && (drawn || stated > 1) && distance(turn.grids, this.map) !== 0) {
      ledger.disagree('start-level', sentence, () => `he is on level ${stated}`);
      this.goAstray(stated, drawn);
    } else {
      ledger.disagree('wrong-level', sentence, () => `it says ${stated}, but he is on level ${number}`);
      if (isKept) this.number = stated;
      if (isFirst && isKept && stated === 1) ledger.cost += WRONG_READING;
    }
  }

  /** Above 0 if the next move seems to be on another level, and below 0 if on this one. */
  signsOfLeaving(turn: StatedMove, next: StatedMove, spot: Spot | undefined): number {
    const stated = firmLevel(next);
    const ahead = spot && this.torus.step(spot, turn.direction?.value);
    const onward = next.place?.claim.isLoose ? undefined : next.place?.spot;
    const there = new LevelMap(this.setting.maps[this.index + 1]);
    let signs = stated === undefined ? 0 : stated === this.number ? -BY_NUMBER : BY_NUMBER;
    if (spot && onward)
      signs +=
        isSame(onward, ahead) || (!turn.direction && this.torus.wayBetween(spot, onward) !== undefined)
          ? -BY_PATH
          : BY_PATH;
    if (onward && this.torus.contains(onward) && this.map.isKnown && there.isKnown) {
      const fits = (map: LevelMap) => Number(next.said.some(({ mention }) => mention.subject === map.at(onward)));
      signs += BY_ACTION * (fits(there) - fits(this.map));
    }
    // The grid of a move that leaves a level may show the one after.
    const grids = next.mayLeave ? [] : next.grids;
    const [here, beyond] = [this.map, there].map((map) => distance(grids, map));
    if (here === undefined) return signs;
    // The map has yet to learn of this move and the next.
    if (beyond !== undefined && Math.abs(here - beyond) > 1) return signs + Math.sign(here - beyond) * BY_GRID;
    return signs + (here > 2 ? BY_GRID : beyond === undefined && here < 2 && (this.torus.size ?? 0) > 3 ? -BY_GRID : 0);
  }

  /** Whether the next move is on another level. `isDue` is what the rules say, if the deed is known. */
  isLeft(turn: StatedMove, next: StatedMove, spot: Spot | undefined, isDue: boolean | undefined): boolean {
    const stated = firmLevel(next);
    if (isDue !== undefined && (stated === undefined || (stated !== this.number) === isDue)) return isDue;
    if (stated === this.number && !turn.mayLeave) return false;
    if (!isDue && next.mayLeave && stated === this.number + 1) {
      // The next move may be naming the level that it leads to.
      const ahead = this.cellAhead(turn, spot);
      if (!turn.mayLeave || ahead === 'b' ? ahead === undefined || ahead === 'w' || ahead === 'b' : false) return false;
    }
    return this.signsOfLeaving(turn, next, spot) + (isDue === undefined ? 0 : isDue ? BY_RULES : -BY_RULES) > 0;
  }

  /** Notes that he is still here after a pipe or a beaten boss. */
  stay(turn: StatedMove, next: StatedMove, { cell }: Deed): void {
    const { line } = turn.said[0]?.sentence ?? turn.entry.head;
    const detail = () =>
      `he ${cell === 'w' ? 'warped' : 'beat it'} on line ${line}, but this move is on level ${this.number} too`;
    this.notes.ledger.disagree(
      cell === 'w' ? 'pipe-no-exit' : 'boss-no-exit',
      next.level?.sentence ?? next.entry.head,
      detail,
    );
  }

  /** Goes on to the level of the next move. `exit` is what he left by: `none` if by nothing, as far as the log says. */
  leave(turn: StatedMove, next: StatedMove, spot: Spot | undefined, exit: 'w' | 'b' | 'none' | 'unknown'): void {
    const { ledger, exercised } = this.notes;
    const { number, index, setting } = this;
    const stated = firmLevel(next) ?? number + 1;
    const source = next.level?.sentence ?? next.entry.head;
    const due = new LevelMap(setting.maps[index + 1]);
    const isNext = stated === number + 1 || stated === number || next.mayLeave || (distance(next.grids, due) ?? 2) < 2;
    // Either a level is skipped, or the next move names the one that it leads to.
    if (stated > number + 1 && next.mayLeave && !ledger.has('names-arrival')) ledger.doubt();
    if (exit === 'w' || exit === 'b') exercised[exit === 'w' ? 'warp' : 'bossWin']++;
    if (exit === 'none') this.explainLeaving(turn, next, spot, stated);
    else if (!isNext && exit !== 'unknown') {
      ledger.disagree(
        exit === 'w' ? 'pipe-skips' : 'boss-skips',
        source,
        () => `he goes from level ${number} to ${stated}`,
      );
    }
    if (!isNext || (exit === 'none' && stated !== number + 1)) {
      this.goAstray(stated, undefined);
      return;
    }
    this.index++;
    this.number++;
    this.map = due;
    if (this.count !== undefined && this.index >= this.count) this.count = undefined;
  }

  /** The cell that a move's direction leads to. */
  cellAhead(turn: StatedMove, spot: Spot | undefined): Cell | undefined {
    const ahead = spot && turn.direction && this.torus.step(spot, turn.direction.value);
    return ahead && this.torus.contains(ahead) ? this.map.at(ahead) : undefined;
  }

  private explainLeaving(turn: StatedMove, next: StatedMove, spot: Spot | undefined, stated: number): void {
    const { ledger } = this.notes;
    const source = next.level?.sentence ?? next.entry.head;
    const ahead = stated === this.number + 1 ? this.cellAhead(turn, spot) : 'x';
    const { line } = turn.entry.head;
    const change = () =>
      `he is on level ${this.number} on line ${line}, and here on ${stated === this.number ? 'another' : stated}`;
    if (ahead === 'w' || ahead === 'b') {
      ledger.disagree(
        'move-unlogged',
        source,
        () => `${change()}, with no move of its own for the ${ahead === 'w' ? 'pipe' : 'boss'} between`,
      );
    } else ledger.disagree(ahead === undefined ? 'unread-exit' : 'level-jump', source, change);
  }

  private goAstray(stated: number, drawn: Grid | undefined): void {
    this.number = stated;
    this.index = Math.max(stated - this.firstLevel, 0);
    this.map = new LevelMap(drawn);
    this.isSure = false;
  }

  describe(): string {
    return `level ${this.number}${this.count === undefined ? '' : `, with ${counted(this.count - this.index - 1, 'level')} to come`}`;
  }
}
