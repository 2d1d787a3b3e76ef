import { Board } from '../../core/board';
import type { Direction } from '../../core/direction';
import { Random, type RandomState, streamFamily } from '../../core/random';
import type { World } from '../world/world';
import { Action } from './action';
import {
  BOSS,
  BOSS_WIN_CHANCE,
  COIN,
  ENCOUNTER,
  MOST_SKIPPED_MOVES,
  MUSHROOM,
  NOTHING,
  PIPE,
  STAY_PUT,
} from './constants';
import { collect, fightEnemy, takeDamage } from './effects';
import { GameState } from './game-state';
import { LevelMaker } from './level';
import { type FastForward, fastForwardOn, neighboursOn, PICKUPS, refillDirections } from './walk';

/** These three fix a game, in every command and every release. */
export interface GameId {
  readonly world: World;
  readonly seed: string;
  readonly game: number;
}

export interface Snapshot {
  readonly state: GameState;
  readonly cells: Uint8Array;
  readonly random: RandomState;
}

/** Mario's rules. The live view, the log and the odds all run `advance`, which allocates nothing per move. */
export class MarioGame {
  state = new GameState();
  readonly world: World;
  /**
   * The level of the last move, without Mario. He never goes back, so each of the world's levels is laid out here when
   * he reaches it: memory does not grow with the game, and a game that ends early is cheap.
   */
  readonly board: Board;
  private readonly maker: LevelMaker;
  private readonly fastForward: FastForward;
  private readonly neighbours: Int32Array;
  private readonly family: number;
  private random!: Random;

  constructor({ world, seed, game }: GameId) {
    this.world = world;
    this.board = new Board(world.size, world.size);
    this.maker = new LevelMaker(world);
    this.neighbours = neighboursOn(this.board);
    this.fastForward = fastForwardOn(this.board.cells, this.neighbours);
    this.family = streamFamily(seed);
    this.start(game);
  }

  /** Begins a game of the same world and seed. */
  start(game: number): void {
    this.random = new Random(this.family + game);
    this.state = new GameState();
    this.state.lives = this.world.lives;
    this.enterNextLevel();
  }

  /** Plays so many moves, or to the end of the game. How the moves are split between calls makes no difference. */
  advance(moves: number): void {
    const { state } = this;
    const end = state.moves + moves;
    while (state.moves < end && state.outcome === 'playing') {
      if (state.leavingLevel) this.enterNextLevel();
      this.playLevel(end);
    }
  }

  /** Every level as Mario would find it, reached or not. This uses up a game that has just started. */
  *untouchedLevels(): Generator<Board> {
    const { state } = this;
    yield this.board;
    while (state.level < this.world.levels) {
      this.playLevel(Infinity);
      this.enterNextLevel();
      yield this.board;
    }
  }

  save(): Snapshot {
    return { state: { ...this.state }, cells: this.board.cells.slice(), random: this.random.state() };
  }

  restore({ state, cells, random }: Snapshot): void {
    this.playOn(state, cells);
    this.random = new Random(0, random);
  }

  /** Takes up a position, but keeps the present dice. Each call with a fresh `GameState` thus gives another future. */
  playOn(state: GameState, cells: Uint8Array): void {
    Object.assign(this.state, state);
    this.board.cells.set(cells);
  }

  private enterNextLevel(): void {
    const { state, world } = this;
    state.level++;
    this.maker.lay(this.board, state.level < world.levels, this.random);
    state.position = state.nextPosition = this.random.below(world.size * world.size);
    state.leavingLevel = false;
  }

  /** Plays on until the move count reaches `end`, or Mario is done with the level. */
  private playLevel(end: number): void {
    const { state } = this;
    const { cells } = this.board;
    while (state.moves < end && state.outcome === 'playing' && !state.leavingLevel) {
      const most = Math.min(end - state.moves - 1, MOST_SKIPPED_MOVES) | 0;
      if (most > 0) this.fastForward(state, this.random, most);
      this.move(cells);
    }
  }

  /** One move, with all that the log prints about it. */
  private move(cells: Uint8Array): void {
    const { state } = this;
    const position = state.nextPosition;
    const cell = cells[position];
    refillDirections(state, this.random);
    state.moves++;
    state.position = position;
    state.powerBefore = state.power;
    state.direction = STAY_PUT;
    if (PICKUPS[cell] !== ENCOUNTER) {
      state.action = cell === COIN ? Action.Coin : cell === MUSHROOM ? Action.Mushroom : Action.Nothing;
      cells[position] = NOTHING;
      collect(state, PICKUPS[cell]);
    } else if (!this.encounter(cells, position)) return;
    state.direction = (state.directionBits & 3) as Direction;
    state.directionBits >>= 2;
    state.directionsLeft--;
    state.nextPosition = this.neighbours[(position << 2) | state.direction];
  }

  /** Meets the enemy, boss or pipe on a cell, and tells whether Mario walks on. */
  private encounter(cells: Uint8Array, position: number): boolean {
    const { state } = this;
    const cell = cells[position];
    if (cell === BOSS) {
      this.fightBoss(cells, position);
      return false;
    }
    if (cell === PIPE) {
      state.action = Action.Warp;
      state.leavingLevel = true;
      return false;
    }
    return fightEnemy(state, cells, position, this.random);
  }

  private fightBoss(cells: Uint8Array, position: number): void {
    const { state } = this;
    if (!this.random.chance(BOSS_WIN_CHANCE)) {
      state.action = Action.LostToBoss;
      takeDamage(state, 2);
      return;
    }
    state.action = Action.BeatBoss;
    cells[position] = NOTHING;
    if (state.level === this.world.levels) state.outcome = 'won';
    else state.leavingLevel = true;
  }
}
