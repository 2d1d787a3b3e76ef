import { clamp } from '../../core/numbers';
import { Action } from '../rules/action';
import { type GameId, MarioGame, type Snapshot } from '../rules/game';

const RECENT_EVENTS = 24;
const CHART_SAMPLES = 256;
const CHECKPOINT_BYTES = 32 * 1024 * 1024;

/** A move on which something happened. */
export interface MarioEvent {
  readonly move: number;
  readonly action: Action;
  readonly level: number;
  readonly livesGained: number;
}

/** What the viewer remembers of the game so far. */
interface History {
  /** Oldest first. */
  events: MarioEvent[];
  /** Lives at move 0 and every `movesPerSample` moves after it. */
  lives: number[];
  movesPerSample: number;
}

const everySecond = <T>(items: readonly T[]): T[] => items.filter((_, index) => index % 2 === 0);

const copyOf = (history: History): History => ({ ...history, events: [...history.events], lives: [...history.lives] });

/**
 * A game that can be wound both ways. Going back replays from the nearest checkpoint. When there are too many
 * checkpoints or samples, every second one is dropped, so memory is bounded however long the game is.
 */
export class Timeline {
  readonly game: MarioGame;
  history: History;
  private checkpoints: { snapshot: Snapshot; history: History }[] = [];
  private movesPerCheckpoint = 256;
  private readonly mostCheckpoints: number;

  constructor(readonly id: GameId) {
    this.game = new MarioGame(id);
    this.history = { events: [], lives: [id.world.lives], movesPerSample: 1 };
    this.mostCheckpoints = clamp(Math.floor(CHECKPOINT_BYTES / id.world.size ** 2), 8, 128);
    this.addCheckpoint();
  }

  get isOver(): boolean {
    return this.game.state.outcome !== 'playing';
  }

  step(): void {
    if (this.isOver) return;
    const { game, history } = this;
    const { state } = game;
    const livesBefore = state.lives;
    game.advance(1);
    if (state.action !== Action.Nothing) {
      const { moves: move, action, level } = state;
      history.events.push({ move, action, level, livesGained: state.lives - livesBefore });
      if (history.events.length > RECENT_EVENTS) history.events.shift();
    }
    if (state.moves === history.lives.length * history.movesPerSample) this.addSample();
    if (state.moves === this.checkpoints.length * this.movesPerCheckpoint) this.addCheckpoint();
  }

  /** Steps until `hasArrived` or the end, but `most` moves at the most. Tells whether it got there. */
  stepUntil(hasArrived: () => boolean, most: number): boolean {
    for (let moves = 0; moves < most; moves++) {
      this.step();
      if (this.isOver || hasArrived()) return true;
    }
    return false;
  }

  /** Goes back to the moment after an earlier move. Move 0 is the start. */
  rewindTo(move: number): void {
    const target = clamp(move, 0, this.game.state.moves);
    const { snapshot, history } = this.checkpoints[Math.floor(target / this.movesPerCheckpoint)];
    this.game.restore(snapshot);
    this.history = copyOf(history);
    while (this.game.state.moves < target) this.step();
  }

  private addSample(): void {
    const { history } = this;
    if (history.lives.push(this.game.state.lives) <= CHART_SAMPLES) return;
    history.lives = everySecond(history.lives);
    history.movesPerSample *= 2;
  }

  private addCheckpoint(): void {
    this.checkpoints.push({ snapshot: this.game.save(), history: copyOf(this.history) });
    if (this.checkpoints.length <= this.mostCheckpoints) return;
    this.checkpoints = everySecond(this.checkpoints);
    this.movesPerCheckpoint *= 2;
  }
}
