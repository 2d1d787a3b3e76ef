import type { GridPair } from '../rulebook';
import type { Cell, Grid, Position, Quote } from '../terms';
import { CELL_NAMES, cellsApart, detached, Field, HERO, isCell, isFoe, isSame, quoteRow } from '../terms';
import type { CauseId } from './causes';
import type { GameFacts } from './conventions';
import { checkLevel, countCells, noteShape, noteStranger, rowWith } from './opening';
import { doing, type Interaction, type LogTurn, quoteAction } from './turn';

export const UNKNOWN = '?';
/** More cells than this do not change by one slip. */
const MOST_SLIPS = 2;
const SHOWN_SIZE = 7;
const RETURNS = { c: 'coin-returns', m: 'mushroom-returns', g: 'enemy-returns', k: 'enemy-returns' } as const;

/** What the log has shown of his level. A cell that it has contradicted is unknown until it is shown again. */
export class LevelMap {
  /** Replaced, never changed, so that a viewer can keep it. */
  rows: readonly string[] = [];
  private origin: Grid | undefined;
  /** For a cell that is not known from `origin`: the line that shows it, and what he did there. */
  private sources = new Map<number, { readonly quote: Quote; readonly event?: Interaction }>();
  private lastCleared: Position | undefined;
  /** Which level it is, while its boss and its pipe are still to be counted. */
  private uncounted: number | undefined;

  constructor(private readonly game: GameFacts) {}

  /** Forgets all but what a grid shows. */
  reset(grid?: Grid, uncounted?: number): void {
    const { size = 0 } = this.game;
    [this.origin, this.uncounted] = [grid, uncounted];
    this.rows = grid?.rows.map((row) => row.replace(/[^xcmgkbw]/g, UNKNOWN)) ?? Array(size).fill(UNKNOWN.repeat(size));
    if (this.sources.size > 0) this.sources = new Map();
    this.lastCleared = undefined;
  }

  at({ row, column }: Position): Cell | undefined {
    const cell = this.rows[row]?.[column];
    return cell === UNKNOWN ? undefined : (cell as Cell | undefined);
  }

  resembles(grid: Grid): boolean {
    return this.origin !== undefined && cellsApart(this.rows, grid.rows) <= 1;
  }

  /** Gives what he met, unless the words leave that open or the level contradicts them. */
  checkAction({ move, position, target }: LogTurn, isLanding: boolean): Cell | undefined {
    const { findings, coordinates } = this.game;
    const { cell, isSure } = move.action ?? {};
    const held = target && this.at(target);
    if (!cell || cell === 'enemy') return cell && isFoe(held) ? held : undefined;
    if (!held || !target) return cell;
    if (held !== cell) {
      const cause = this.causeOf(target, cell) ?? (isLanding && cell === 'x' ? 'landing-wiped' : 'wrong-action');
      const detail = `he ${doing({ cell })} ${this.knowledgeOf(target)}`;
      findings.note(isSure ? cause : 'unread-action', [quoteAction(move), this.quoteFor(target)], isSure ? detail : '');
      return undefined;
    }
    if (move.action) move.action.isSure = true;
    if (cell === 'x') this.confirmGone(target);
    else if (position === target) findings.exercised.action++;
    else if (position && this.at(position) !== cell) {
      const detail = `he is at ${coordinates.name(position)}, but meets ${CELL_NAMES[cell]} at ${coordinates.name(target)}`;
      findings.note('acts-ahead', [quoteAction(move), move.values[Field.Row], this.quoteFor(target)], detail);
    }
    return cell;
  }

  /** If it is not known what he did or where, any cell may have changed. */
  apply({ move, leaves, target, event }: LogTurn): void {
    if (!target || !event) this.reset();
    if (!target || !event || (event.cell === 'x' && this.at(target) === 'x')) return;
    const remains = isFoe(event.cell) && !event.won;
    const quote = quoteAction(move);
    this.set(target, leaves ? UNKNOWN : remains ? event.cell : 'x', { ...quote, text: detached(quote.text) }, event);
    if (!remains) this.lastCleared ??= target;
  }

  /** Holds a grid against what is known, and learns the rest from it. The cell `spared` may show anything. */
  compare(grid: Grid, spared: Position | undefined): void {
    const { rows: expected, lastCleared } = this;
    const differing: Position[] = [];
    const isFirst = !this.origin;
    this.origin ??= grid;
    for (let row = 0; row < expected.length; row++) {
      const [known, shown] = [expected[row], grid.rows[row]];
      if (known === shown) continue;
      const isHidden = (column: number) => shown[column] === HERO || (row === spared?.row && column === spared.column);
      for (let column = 0; column < shown.length; column++) {
        if (known.charCodeAt(column) === shown.charCodeAt(column) || isHidden(column)) continue;
        if (!isCell(shown[column])) noteStranger(grid, shown[column], this.game.findings);
        else if (known[column] !== UNKNOWN) differing.push({ row, column });
        else if (!isFirst) this.set({ row, column }, shown[column], quoteRow(grid, row));
      }
      const learn = (_: string, column: number) => (isCell(shown[column]) && !isHidden(column) ? shown[column] : _);
      if (isFirst) this.rows = this.rows.with(row, known.replace(/\?/g, learn));
    }
    if (lastCleared && grid.rows[lastCleared.row][lastCleared.column] !== HERO) {
      if (differing.length === 0) this.confirmGone(lastCleared);
      this.lastCleared = undefined;
    }
    const isOther = differing.length > MOST_SLIPS;
    for (const position of isOther ? differing.slice(0, 1) : differing) {
      const found = grid.rows[position.row][position.column] as Cell;
      const cause = isOther ? 'other-grid' : (this.causeOf(position, found) ?? 'grid-change');
      const detail = `the grid shows ${CELL_NAMES[found]} ${this.knowledgeOf(position)}`;
      const quotes = [quoteRow(grid, position.row), this.quoteFor(position)];
      // What he met there may have been on another cell.
      const isSure = cause !== 'grid-change' || this.quoteFor(position)?.field !== Field.Action;
      this.game.findings.note(cause, quotes, detail, isSure, gridPair(expected, grid, position));
      this.set(position, UNKNOWN, quotes[0] as Quote);
    }
    if (isOther) this.reset();
    // A level that is first shown in play is whole once he has been seen off the cell that he hid.
    if (this.uncounted === undefined || this.rows.some((row) => row.includes(UNKNOWN))) return;
    checkLevel(grid, countCells(this), this.uncounted, this.game);
    this.uncounted = undefined;
  }

  /** The cause for finding a cell otherwise than he left it, if there is one that says more than "it changed". */
  private causeOf(position: Position, found: Cell): CauseId | undefined {
    const met = this.sourceOf(position)?.event?.cell;
    if (found === met) return RETURNS[found as keyof typeof RETURNS];
    return found === 'x' && isFoe(met) ? (met === 'b' ? 'boss-vanishes' : 'enemy-vanishes') : undefined;
  }

  private quoteFor(position: Position): Quote | undefined {
    return this.sourceOf(position)?.quote ?? (this.origin && quoteRow(this.origin, position.row));
  }

  private knowledgeOf(position: Position): string {
    const [event, line] = [this.sourceOf(position)?.event, this.quoteFor(position)?.line];
    const at = `at ${this.game.coordinates.name(position)}, where`;
    if (event) return `${at} on line ${line} he ${doing({ ...event, losses: 0 })}`;
    return `${at} line ${line} shows ${CELL_NAMES[this.at(position) as Cell]}`;
  }

  private confirmGone(position: Position): void {
    const met = this.sourceOf(position)?.event?.cell;
    if (met === 'c' || met === 'm') this.game.findings.gone[met === 'c' ? 'coin' : 'mushroom']++;
    if (met === 'g' || met === 'k') this.game.findings.exercised.enemyWin++;
  }

  private sourceOf({ row, column }: Position) {
    return this.sources.get(row * this.rows.length + column);
  }

  private set({ row, column }: Position, cell: string, quote: Quote, event?: Interaction): void {
    const cells = this.rows[row];
    if (cells?.[column] === undefined) return;
    this.rows = this.rows.with(row, cells.slice(0, column) + cell + cells.slice(column + 1));
    this.sources.set(row * this.rows.length + column, { quote, event });
  }
}

/** The part of both grids around a cell. What is hidden or unknown is taken as the log has it. */
function gridPair(expected: readonly string[], { rows }: Grid, { row, column }: Position): GridPair {
  const startAt = (at: number) => Math.max(0, Math.min(at - (SHOWN_SIZE >> 1), rows.length - SHOWN_SIZE));
  const [top, left] = [startAt(row), startAt(column)];
  const cut = (all: readonly string[]) =>
    all.slice(top, top + SHOWN_SIZE).map((one) => one.slice(left, left + SHOWN_SIZE));
  const found = cut(rows);
  const merge = (cells: string, y: number) =>
    cells.replace(/./g, (cell, x) => (cell === UNKNOWN || found[y][x] === HERO ? found[y][x] : cell));
  return { expected: cut(expected).map(merge), found };
}

/**
 * Checks that a move has its grid, with one `H`, and that the grid shows his level. Unless the next move is on this
 * level too, the grid may be left out, or show either level, or have no `H`.
 */
export function checkGrid(turn: LogTurn, staysHere: boolean, map: LevelMap, { findings, opening }: GameFacts): void {
  const { grids, move, next, position, target } = turn;
  const isHis = (one: Grid) => one.heroes > 0 || map.resembles(one);
  const grid = grids.length < 2 ? grids.at(0) : (grids.find(({ heroes }) => heroes) ?? grids.find(isHis) ?? grids[0]);
  findings.grids += grids.length;
  const where = grid && grid.heroes !== 1 ? `the one on lines ${grid.line} to ${grid.lastLine}` : '';
  if (grid && grid.heroes > 1) findings.note('hero-trail', [rowWith(grid, HERO), rowWith(grid, HERO, 0)], where);
  if (!grid) {
    const [row, another] = [...move.lines, ...move.after].filter(({ meaning }) => meaning.mayBeRow);
    if (another) findings.note('unread-grids', [row], 'if this is one, draw it with x, c, m, g, k, b, w and H');
    else if (staysHere) findings.note('no-grid', [move.lines[0]]);
  } else if (!grid.isSquare) noteShape(grid, findings);
  else if (!staysHere) {
    const nextLevel = opening[(turn.level ?? Number.NaN) + 1];
    const isThisLevel = !next || (nextLevel && cellsApart(nextLevel.rows, grid.rows) > 1);
    if (isThisLevel && isSame(grid.hero, target) && map.resembles(grid)) map.compare(grid, target);
  } else {
    if (grids.length > 1 && grids.length === opening.length && grids.filter(isHis).length === 1) {
      findings.note('every-level', [move.lines[0]], `${grids.length} grids follow this move`);
    }
    findings.answer('gridCount', grids.length === 1 ? 'each move has one grid' : 'some moves have several grids');
    if (grid.heroes === 0) findings.note('no-hero', [quoteRow(grid, target?.row ?? 0)], where);
    // Without an H to go by, the grid may have been drawn before he acted.
    if (target) map.compare(grid, grid.heroes === 1 && target === position ? undefined : target);
  }
}
