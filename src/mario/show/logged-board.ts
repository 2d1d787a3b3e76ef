import { clamp } from '../../core/numbers';
import type { GameCheck } from '../verify/check/game';
import { UNKNOWN } from '../verify/check/level-map';
import { type LogTurn, levelOf } from '../verify/check/turn';
import { isCell, type Position } from '../verify/terms';
import { MOST_VALUES } from '../world/world';

/** Those of the largest world. A wild number in a log must not make a level that cannot be drawn. */
const { size: MOST_SIZE, levels: MOST_LEVELS } = MOST_VALUES;

/** Where a log has him, and what it has shown of his level. Where the checks are in doubt, it follows the words. */
export class LoggedBoard {
  /** In a log without grids it grows as he is seen to go further. */
  size = 0;
  level = 0;
  /** Always on the grid: where the log does not tell, he stays where he was last seen. */
  position: Position = { row: 0, column: 0 };
  /** Without `H`, and with `?` for what is not known. Rows are replaced, never changed. */
  rows: readonly string[] = [];

  follow({ move, target, grids, leaves, level: settled }: LogTurn, { facts, map }: GameCheck): void {
    const seen = target ?? facts.coordinates.positionOf(move) ?? grids.find(({ hero }) => hero)?.hero ?? this.position;
    const size = facts.size ?? clamp(Math.max(seen.row, seen.column) + 1, Math.max(this.size, 1), MOST_SIZE);
    const level = clamp(
      settled ?? (levelOf(move) ?? this.level + facts.firstLevel) - facts.firstLevel,
      0,
      MOST_LEVELS - 1,
    );
    const earlier = level === this.level ? this.rows : [];
    const drawn = leaves ? undefined : grids.find(({ isSquare }) => isSquare)?.rows;
    [this.size, this.level] = [size, level];
    this.position = { row: clamp(seen.row, 0, size - 1), column: clamp(seen.column, 0, size - 1) };
    this.rows = Array.from({ length: size }, (_, row) => {
      const known = map.rows[row] ?? UNKNOWN.repeat(size);
      if (!known.includes(UNKNOWN)) return known;
      const fill = (column: number) => [drawn, earlier].map((rows) => rows?.[row]?.[column]).find(isCell) ?? UNKNOWN;
      const isAsBefore = !drawn && row >= map.rows.length && earlier[row]?.length === size;
      return isAsBefore ? earlier[row] : known.replace(/\?/g, (_, column) => fill(column));
    });
  }

  /** Puts a cell where he stands. */
  put(cell: string): void {
    const { row, column } = this.position;
    const cells = this.rows[row];
    if (cells[column] !== cell)
      this.rows = this.rows.with(row, cells.slice(0, column) + cell + cells.slice(column + 1));
  }
}
