import { Board } from '../../core/board';
import { Action } from '../rules/action';
import { foeOf, type MoveSource, type ShownMove, UNSEEN } from './move';
import type { Patch, Recording } from './recording';

/** A log may be wrong about the lives. Only a change that the move can explain is shown as an event. */
function livesGainedBy(move: ShownMove, before: number | undefined): number {
  if (move.lives === undefined || before === undefined) return 0;
  const change = move.lives - before;
  const foe = foeOf(move);
  if (change < 0) return foe && move.action === foe.lost ? change : 0;
  return move.action === Action.Coin || (foe && move.action === foe.won) ? change : 0;
}

/** The moves of a log, as it tells them: a wrong one is shown wrong. */
export class LogSource implements MoveSource {
  readonly levels: number;
  readonly board: Board;
  move: ShownMove;

  constructor(private readonly recording: Recording) {
    const { size, levels, start, moves, firstLives } = recording;
    const [, , level, row, column, , , power] = moves.at(0);
    this.levels = levels;
    this.board = new Board(size, size, UNSEEN);
    this.apply(start);
    this.move = {
      number: 0,
      level,
      position: this.board.position(row, column),
      action: Action.Nothing,
      lives: firstLives,
      power,
      coins: 0,
      enemies: undefined,
      livesGained: 0,
      powerGained: 0,
    };
  }

  step(): void {
    const { board, move: previous } = this;
    const { moves, won } = this.recording;
    const [, , level, row, column, action, earlierLosses, powerBefore, power, lives, coins, patches] = moves.at(
      previous.number,
    );
    if (level !== previous.level) board.cells.fill(UNSEEN);
    this.apply(patches);
    const number = previous.number + 1;
    const move: ShownMove = {
      number,
      level,
      position: board.position(row, column),
      action: action ?? undefined,
      earlierLosses,
      lives: lives ?? undefined,
      power,
      coins,
      enemies: undefined,
      livesGained: 0,
      powerGained: power - powerBefore,
      outcome: number < moves.length ? undefined : won === undefined ? 'untold' : won ? 'won' : 'lost',
    };
    const livesGained = livesGainedBy(move, previous.lives);
    this.move = livesGained === 0 ? move : { ...move, livesGained };
  }

  bookmark(): () => void {
    const { move } = this;
    const cells = this.board.cells.slice();
    return () => {
      this.board.cells.set(cells);
      this.move = move;
    };
  }

  private apply(patches: readonly Patch[]): void {
    for (const [row, column, cells] of patches) {
      for (let at = 0; at < cells.length; at++) this.board.rows[row][column + at] = cells.charCodeAt(at);
    }
  }
}
