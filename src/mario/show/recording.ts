import { clamp } from '../../core/numbers';
import { Action } from '../rules/action';
import { Findings } from '../verify/check/findings';
import type { GameCheck } from '../verify/check/game';
import { UNKNOWN } from '../verify/check/level-map';
import { type LogTurn, levelOf } from '../verify/check/turn';
import type { Report } from '../verify/report/report';
import type { Problem } from '../verify/rulebook';
import { Field, isCell, isFoe, type Position } from '../verify/terms';
import { checkLog } from '../verify/verify';
import { MOST_VALUES, type World } from '../world/world';
import { FOES } from './move';

const BLOCK_CHARACTERS = 256 * 1024;

/** Passed in, because the games may not import zlib. */
export interface Compressor {
  compress(text: string): Uint8Array;
  decompress(bytes: Uint8Array): string;
}

/** A long list of plain values, kept in compressed blocks. A log of millions of moves then fits in a little memory. */
export class CompressedList<Entry> {
  length = 0;
  private readonly blocks: { readonly first: number; readonly bytes: Uint8Array }[] = [];
  private pending: string[] = [];
  private pendingCharacters = 0;
  private current: { first: number; entries: Entry[] } = { first: 0, entries: [] };

  constructor(private readonly compressor: Compressor) {}

  push(entry: Entry): void {
    const text = JSON.stringify(entry);
    this.pending.push(text);
    this.length++;
    this.pendingCharacters += text.length;
    if (this.pendingCharacters >= BLOCK_CHARACTERS) this.compressPending();
  }

  /** Quick when the entries are read in order. */
  at(index: number): Entry {
    const { first, entries } = this.current;
    if (index >= first && index < first + entries.length) return entries[index - first];
    this.compressPending();
    const block = this.blocks.findLast((one) => one.first <= index);
    if (!block || index >= this.length) throw new RangeError(`a list of ${this.length} has no entry ${index}`);
    this.current = { first: block.first, entries: JSON.parse(this.compressor.decompress(block.bytes)) };
    return this.current.entries[index - block.first];
  }

  private compressPending(): void {
    const { pending } = this;
    if (pending.length === 0) return;
    this.blocks.push({ first: this.length - pending.length, bytes: this.compressor.compress(`[${pending.join()}]`) });
    this.pending = [];
    this.pendingCharacters = 0;
  }
}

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

/** Characters that replace part of a row of the level. */
export type Patch = readonly [row: number, column: number, cells: string];

/** A log's move as it is kept: a list, which compresses well. `null` is what the log does not tell. */
export type RecordedMove = readonly [
  line: number,
  text: string,
  level: number,
  row: number,
  column: number,
  action: Action | null,
  earlierLosses: number,
  powerBefore: number,
  power: number,
  lives: number | null,
  coins: number,
  patches: readonly Patch[],
];

/** Any program's log, as the verifier read it, ready to be played forwards and backwards. */
export interface Recording {
  readonly report: Report;
  readonly size: number;
  readonly levels: number;
  readonly won: boolean | undefined;
  /** Whether more games follow in the file. Only the first is given. */
  readonly isCut: boolean;
  readonly moves: CompressedList<RecordedMove>;
  /** The first level, before the first move. */
  readonly start: readonly Patch[];
  readonly firstLives: number | undefined;
  /** By the move at which they show, in order. Move 0 has those of the opening, and one past the last the ending's. */
  readonly problems: ReadonlyMap<number, readonly Problem[]>;
}

const MOST_OCCURRENCES = 2000;
const MOST_LINES = 12;

const SIMPLE_ACTIONS: Readonly<Record<string, Action>> = {
  x: Action.Nothing,
  c: Action.Coin,
  m: Action.Mushroom,
  w: Action.Warp,
};

function actionOf(cell: string | undefined, won: boolean | undefined): Action | null {
  const foe = FOES.find((one) => one.cell === cell?.charCodeAt(0));
  if (foe) return won === undefined ? null : won ? foe.won : foe.lost;
  return cell === undefined ? null : SIMPLE_ACTIONS[cell];
}

/** What turns one grid into the next: for each row that differs, the stretch from its first change to its last. */
function patchesBetween(old: readonly string[], grid: readonly string[]): Patch[] {
  const patches: Patch[] = [];
  for (let row = 0; old !== grid && row < grid.length; row++) {
    const [was = '', now] = [old[row], grid[row]];
    if (was === now) continue;
    let [from, to] = [0, now.length];
    while (from < to && was[from] === now[from]) from++;
    while (from < to && was[to - 1] === now[to - 1]) to--;
    patches.push([row, from, now.slice(from, to)]);
  }
  return patches;
}

/** Reads a log, in pieces of text. Throws an `InputError` if the verifier cannot. */
export function recordLog(
  pieces: Iterable<string>,
  file: string,
  world: World | undefined,
  compressor: Compressor,
): Recording {
  const moves = new CompressedList<RecordedMove>(compressor);
  const [board, findings] = [new LoggedBoard(), new Findings(MOST_OCCURRENCES)];
  let [start, power, coins, levels] = [[] as Patch[], 0, 0, 1];
  let game: GameCheck | undefined;
  const report = checkLog(pieces, file, { world }, findings, (turn, check) => {
    const { lines, values, action } = turn.move;
    const { cell: met, won, losses = 0 } = turn.event ?? action ?? {};
    const { level: lastLevel, rows: lastRows } = board;
    const cell = isCell(met) ? met : undefined;
    board.follow(turn, check);
    if (cell) board.put(cell);
    const before = board.rows;
    if (cell && cell !== 'w' && (won || !isFoe(cell))) board.put('x');
    if (!game) start = patchesBetween([], before);
    // A new level is laid on a blank board.
    const patches = patchesBetween(!game ? before : lastLevel === board.level ? lastRows : [], board.rows);
    const powerBefore = turn.power ?? values[Field.Power]?.value ?? power;
    [game, power, coins] = [check, turn.powerAfter ?? (turn.died ? 0 : powerBefore), turn.coinsAfter ?? coins];
    levels = Math.max(levels, board.level + 1, check.facts.levels ?? check.facts.opening.length);
    const text = lines.slice(0, MOST_LINES).map((line) => line.text.trim());
    const place = [board.level + 1, board.position.row, board.position.column] as const;
    const fights = [actionOf(cell, won), Math.max(0, losses - Number(won === false))] as const;
    const standing = [powerBefore, power, turn.livesAfter ?? values[Field.Lives]?.value ?? null, coins] as const;
    moves.push([lines[0].line, text.join('\n'), ...place, ...fights, ...standing, patches]);
  });
  const problems = new Map<number, Problem[]>();
  for (const { move, problem } of findings.occurrences.toSorted((a, b) => a.move - b.move)) {
    if (move <= moves.length) problems.set(move + 1, [...(problems.get(move + 1) ?? []), problem]);
  }
  const isCut = report.games > 1;
  return { report, size: board.size, levels, won: game?.won, isCut, moves, start, firstLives: world?.lives, problems };
}
