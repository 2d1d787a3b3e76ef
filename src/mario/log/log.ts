import type { Board } from '../../core/board';
import { ACTION_TEXT } from '../rules/action';
import { HERO } from '../rules/constants';
import { type GameId, MarioGame } from '../rules/game';
import type { GameState } from '../rules/game-state';

const NEXT_TEXT = ['UP', 'DOWN', 'LEFT', 'RIGHT', 'STAY PUT'];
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
    if (used >= CHUNK_BYTES) yield* flush();
  }
  used += chunk.write(`${endingLine(state)}\n`, used, 'latin1');
  yield chunk.subarray(0, used);
}
