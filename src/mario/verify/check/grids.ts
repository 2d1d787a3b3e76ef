import { cellsApart, type Grid, HERO, isSame, quoteRow } from '../terms';
import type { GameFacts } from './conventions';
import type { LevelMap } from './level-map';
import { noteShape, rowWith } from './opening';
import type { LogTurn } from './turn';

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
