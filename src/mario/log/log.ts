import type { Board } from '../../core/board';
import { HERO } from '../rules/constants';
import { type GameId, MarioGame } from '../rules/game';
import type { GameState } from '../rules/game-state';
import { MOVE_LINE, moveLine, moveLineWriter } from './move-line';

export { moveLine };

const NEWLINE = 10;

/** Small enough to stay in the processor's cache between being filled and being written. */
const CHUNK_BYTES = 256 * 1024;
const SHORTEST_LINE = 70;
const USUAL_LINE = 90;
const LONGEST_LINE = 130;

export interface LogOptions extends GameId {
  /** Whether each move is followed by its level. */
  readonly grids: boolean;
}

export function endingLine({ outcome, moves }: GameState): string {
  return `Mario ${outcome} the game in ${moves} ${moves === 1 ? 'move' : 'moves'}.`;
}

/** Whether these lines, split at `\n`, are those of a log that we wrote, with nothing added. */
export function isOwnLog(lines: readonly string[]): boolean {
  const body = lines.slice(0, -2);
  return (
    /^Mario (won|lost) the game in \d+ moves?\.\n$/.test(lines.slice(-2).join('\n')) &&
    body.some((line) => MOVE_LINE.test(line)) &&
    body.every((line) => /^[xcmgkbwH]*$/.test(line) || MOVE_LINE.test(line))
  );
}

const gridBytes = (size: number): number => size * (size + 1) + 1;

/** A level as the log prints it, with the empty line after it. */
function gridText(board: Board): Uint8Array {
  const text = new Uint8Array(gridBytes(board.width)).fill(NEWLINE);
  for (const [index, row] of board.rows.entries()) text.set(row, index * (board.width + 1));
  return text;
}

/** About the log's size in bytes, or `Infinity` if it would pass `limit`. That verdict is exact, and quick. */
export function logSize(options: LogOptions, limit: number): number {
  const { levels, size } = options.world;
  const perMove = 1 + (options.grids ? gridBytes(size) : 0);
  const game = new MarioGame(options);
  const sizeWithLinesOf = (length: number) => levels * gridBytes(size) + game.state.moves * (length + perMove);
  game.advance(Math.ceil(limit / (SHORTEST_LINE + perMove)) + 1);
  if (sizeWithLinesOf(SHORTEST_LINE) > limit) return Infinity;
  if (sizeWithLinesOf(LONGEST_LINE) + LONGEST_LINE <= limit) return sizeWithLinesOf(USUAL_LINE);

  // Too close to call, so the lines are measured.
  let bytes = sizeWithLinesOf(0) + endingLine(game.state).length + 1;
  game.start(options.game);
  while (game.state.outcome === 'playing' && bytes <= limit) {
    game.advance(1);
    bytes += moveLine(game).length;
  }
  return bytes > limit ? Infinity : bytes;
}

/** Gives a function that plays on and writes each move into `chunk`, until that is full or the game is over. */
function moveWriter(game: MarioGame, chunk: Buffer, grids: boolean): (used: number) => number {
  const { state, board } = game;
  const writeLine = moveLineWriter(game, new DataView(chunk.buffer, chunk.byteOffset, chunk.length));
  let grid = gridText(board);
  let gridLevel = state.level;
  const writeGrid = (at: number): number => {
    // A move changes one cell at most, so the text is patched rather than made again.
    if (state.level !== gridLevel) [grid, gridLevel] = [gridText(board), state.level];
    const offset = state.position + board.rowOf(state.position);
    grid[offset] = board.cells[state.position];
    chunk.set(grid, at);
    chunk[at + offset] = HERO;
    return at + grid.length;
  };
  return (start) => {
    let used = start;
    while (used < CHUNK_BYTES && state.outcome === 'playing') {
      game.advance(1);
      used = writeLine(used);
      if (grids) used = writeGrid(used);
    }
    return used;
  };
}

/** The log, piece by piece. Each piece is valid only until the next is asked for: they share one buffer. */
export function* logChunks(options: LogOptions): Generator<Uint8Array> {
  const game = new MarioGame(options);
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES + gridBytes(options.world.size) + 2 * LONGEST_LINE);
  let used = 0;
  // Whole multiples only: writes that end inside a page of the file are a fifth slower.
  function* flush(): Generator<Uint8Array> {
    const whole = used - (used % CHUNK_BYTES);
    yield chunk.subarray(0, whole);
    chunk.copyWithin(0, whole, used);
    used -= whole;
  }

  for (const level of game.untouchedLevels()) {
    chunk.set(gridText(level), used);
    used += gridBytes(level.width);
    if (used >= CHUNK_BYTES) yield* flush();
  }

  game.start(options.game);
  const writeMoves = moveWriter(game, chunk, options.grids);
  while (game.state.outcome === 'playing') {
    used = writeMoves(used);
    if (used >= CHUNK_BYTES) yield* flush();
  }
  used += chunk.write(`${endingLine(game.state)}\n`, used, 'latin1');
  yield chunk.subarray(0, used);
}
