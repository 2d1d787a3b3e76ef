import { ACTION_TEXT } from '../rules/action';
import { COINS_PER_LIFE, TOP_POWER } from '../rules/constants';
import type { MarioGame } from '../rules/game';

const WORD_BYTES = 8;

/**
 * Pieces of ASCII text that are written many millions of times. Copying eight bytes at a time is several times faster
 * than any call that takes a string. The eight travel as a double, which is safe: no ASCII text spells a NaN.
 */
class TextTable {
  private readonly wordsEach: number;
  private readonly words: Float64Array;
  private readonly lengths: Int32Array;

  constructor(texts: readonly string[]) {
    this.lengths = Int32Array.from(texts, (text) => text.length);
    this.wordsEach = Math.ceil(Math.max(...this.lengths) / WORD_BYTES);
    const bytes = Buffer.from(texts.map((text) => text.padEnd(this.wordsEach * WORD_BYTES)).join(''), 'latin1');
    this.words = new Float64Array(bytes.length / WORD_BYTES).map((_, word) => bytes.readDoubleLE(word * WORD_BYTES));
  }

  /** Writes one piece and returns where it ends. Some padding follows it, for the next piece to write over. */
  write(index: number, output: DataView, at: number): number {
    const { words, wordsEach } = this;
    for (let word = 0; word < wordsEach; word++) {
      output.setFloat64(at + word * WORD_BYTES, words[index * wordsEach + word], true);
    }
    return at + this.lengths[index];
  }
}

const NEXT_TEXT = ['UP', 'DOWN', 'LEFT', 'RIGHT', 'STAY PUT'];
const ACTIONS = ACTION_TEXT.length;
const NEXTS = NEXT_TEXT.length;
const ZERO = 0x30;

// A move's line is these parts in order, with the lives between the last two.
const levelPart = (level: number) => `Level ${level} | Position (`;
const rowPart = (row: number) => `${row},`;
const columnPart = (column: number) => `${column})`;
const actionPart = (power: number, action: number) => ` | PL${power} | ${ACTION_TEXT[action]} | Lives `;
const lastPart = (coins: number, direction: number) => ` | Coins ${coins} | Next ${NEXT_TEXT[direction]}`;

/** Matches any `moveLine`. */
export const MOVE_LINE = new RegExp(
  String.raw`^Level \d+ \| Position \(\d+,\d+\) \| PL\d \| (${ACTION_TEXT.join('|')}) \| ` +
    String.raw`Lives \d+ \| Coins \d+ \| Next (${NEXT_TEXT.join('|')})$`,
);

/** The log's line for the last move. */
export function moveLine({ state, board }: MarioGame): string {
  const { level, position, powerBefore, action, lives, coins, direction } = state;
  const place = levelPart(level) + rowPart(board.rowOf(position)) + columnPart(board.columnOf(position));
  return place + actionPart(powerBefore, action) + lives + lastPart(coins, direction);
}

const tableOf = (count: number, text: (index: number) => string): TextTable =>
  new TextTable(Array.from({ length: count }, (_, index) => text(index)));

function writeNumber(number: number, output: DataView, at: number): number {
  let end = at + 1;
  for (let power = 10; power <= number; power *= 10) end++;
  for (let digit = end - 1, rest = number; digit >= at; digit--, rest = (rest / 10) | 0) {
    output.setUint8(digit, ZERO + (rest % 10));
  }
  return end;
}

/** Gives a function that writes `moveLine` and a newline as bytes, without making a string, and returns their end. */
export function moveLineWriter(game: MarioGame, output: DataView): (at: number) => number {
  const { size } = game.world;
  const levels = tableOf(game.world.levels + 1, levelPart);
  const rows = tableOf(size, rowPart);
  const columns = tableOf(size, columnPart);
  const actions = tableOf((TOP_POWER + 1) * ACTIONS, (index) =>
    actionPart(Math.floor(index / ACTIONS), index % ACTIONS),
  );
  const ends = tableOf(COINS_PER_LIFE * NEXTS, (index) => `${lastPart(Math.floor(index / NEXTS), index % NEXTS)}\n`);
  return (start) => {
    const { state } = game;
    const row = (state.position / size) | 0;
    let at = levels.write(state.level, output, start);
    at = rows.write(row, output, at);
    at = columns.write(state.position - row * size, output, at);
    at = actions.write(state.powerBefore * ACTIONS + state.action, output, at);
    at = writeNumber(state.lives, output, at);
    return ends.write(state.coins * NEXTS + state.direction, output, at);
  };
}
