import type { Board } from '../core/board';
import { ACTION_TEXT } from './action';
import { HERO } from './constants';
import { type GameId, MarioGame } from './game';
import type { GameState } from './game-state';

const NEXT_TEXT = ['UP', 'DOWN', 'LEFT', 'RIGHT', 'STAY PUT'];
const NEWLINE = 10;

/** Small enough to stay in the processor's cache between being filled and being written. */
const CHUNK_BYTES = 256 * 1024;
const LONGEST_LINE = 160;

export interface LogOptions extends GameId {
  /** Whether each move is followed by its level. */
  readonly grids: boolean;
}

export function moveLine({ state, board }: MarioGame): string {
  const position = `Position (${board.rowOf(state.position)},${board.columnOf(state.position)})`;
  const after = `Lives ${state.lives} | Coins ${state.coins} | Next ${NEXT_TEXT[state.direction]}`;
  return `Level ${state.level} | ${position} | PL${state.powerBefore} | ${ACTION_TEXT[state.action]} | ${after}`;
}

export function endingLine({ outcome, moves }: GameState): string {
  return `Mario ${outcome} the game in ${moves} ${moves === 1 ? 'move' : 'moves'}.`;
}

const gridBytes = (size: number): number => size * (size + 1) + 1;

/** A level as the log prints it, with the empty line after it. */
function gridText(board: Board): Uint8Array {
  const text = new Uint8Array(gridBytes(board.width)).fill(NEWLINE);
  for (const [index, row] of board.rows.entries()) text.set(row, index * (board.width + 1));
  return text;
}

/** The log's exact size in bytes, or `Infinity` as soon as it is known to pass `limit`. */
export function logSize(options: LogOptions, limit: number): number {
  const { levels, size } = options.world;
  const perMove = 1 + (options.grids ? gridBytes(size) : 0);
  const game = new MarioGame(options);
  let bytes = levels * gridBytes(size);
  while (game.state.outcome === 'playing' && bytes <= limit) {
    game.advance(1);
    bytes += moveLine(game).length + perMove;
  }
  bytes += endingLine(game.state).length + 1;
  return bytes > limit ? Infinity : bytes;
}

/** The log, piece by piece. Each piece is valid only until the next is asked for: they share one buffer. */
export function* logChunks(options: LogOptions): Generator<Uint8Array> {
  const game = new MarioGame(options);
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES + gridBytes(options.world.size) + 2 * LONGEST_LINE);
  let used = 0;

  for (const level of game.untouchedLevels()) yield gridText(level);

  game.start(options.game);
  const { state } = game;
  let grid = gridText(game.board);
  for (let level = 1; state.outcome === 'playing'; level = state.level) {
    game.advance(1);
    used += chunk.write(moveLine(game), used, 'latin1');
    chunk[used++] = NEWLINE;
    if (options.grids) {
      // A move changes one cell at most, so the text is patched rather than made again.
      if (state.level !== level) grid = gridText(game.board);
      const offset = state.position + game.board.rowOf(state.position);
      grid[offset] = game.board.cells[state.position];
      chunk.set(grid, used);
      chunk[used + offset] = HERO;
      used += grid.length;
    }
    if (used >= CHUNK_BYTES) {
      yield chunk.subarray(0, used);
      used = 0;
    }
  }
  used += chunk.write(`${endingLine(state)}\n`, used, 'latin1');
  yield chunk.subarray(0, used);
}
