import { Board } from '../core/board';
import { DIRECTIONS, type Direction } from '../core/direction';
import { Random, type RandomState, streamFamily } from '../core/random';
import { Action } from './action';
import { COIN, GOOMBA, KOOPA, LevelMaker, MUSHROOM, NOTHING, PIPE } from './level';
import type { World } from './world';

export const COINS_PER_LIFE = 20;
export const ENEMIES_PER_LIFE = 7;
export const TOP_POWER = 2;
export const STAY_PUT = 4;

const WIN_CHANCE = { goomba: 0.8, koopa: 0.65, boss: 0.5 };

/** These three fix a game, in every command and every release. */
export interface GameId {
  readonly world: World;
  readonly seed: string;
  readonly game: number;
}

/** All that changes during a game, apart from the board and the random stream. */
export class GameState {
  outcome: 'playing' | 'won' | 'lost' = 'playing';
  moves = 0;
  lives = 0;
  power = 0;
  coins = 0;
  /** Goombas and Koopas beaten toward the next extra life. */
  enemies = 0;

  // The last move.
  level = 0;
  position = 0;
  powerBefore = 0;
  action: Action = Action.Nothing;
  direction: Direction | typeof STAY_PUT = STAY_PUT;

  // The next move.
  nextPosition = 0;
  leavingLevel = false;
  /** Unused random bits, two for each step still to take. */
  directionBits = 0;
  directionsLeft = 0;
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
  /** The world's L boards. Each is laid out when Mario reaches it, so a game that ends early is cheap. */
  private readonly levels: Board[] = [];
  private readonly maker: LevelMaker;
  private readonly neighbours: Int32Array;
  private readonly family: number;
  private random!: Random;

  constructor({ world, seed, game }: GameId) {
    this.world = world;
    this.maker = new LevelMaker(world);
    this.family = streamFamily(seed);
    this.start(game);
    const { board } = this;
    this.neighbours = new Int32Array(board.cells.length * 4).map((_, index) =>
      board.neighbourOnTorus(index >> 2, DIRECTIONS[index & 3]),
    );
  }

  /** The level of the last move. Mario is not written on it. */
  get board(): Board {
    return this.levels[this.state.level - 1];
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
      this.walk(Math.min(end - state.moves, 1 << 29));
    }
  }

  /** Every level as Mario would find it, reached or not. This uses up a game that has just started. */
  *untouchedLevels(): Generator<Board> {
    const { state } = this;
    yield this.board;
    while (state.level < this.world.levels) {
      while (state.outcome === 'playing' && !state.leavingLevel) this.walk(1 << 29);
      this.enterNextLevel();
      yield this.board;
    }
  }

  save(): Snapshot {
    return { state: { ...this.state }, cells: this.board.cells.slice(), random: this.random.state() };
  }

  restore({ state, cells, random }: Snapshot): void {
    Object.assign(this.state, state);
    this.board.cells.set(cells);
    this.random = new Random(0, random);
  }

  private enterNextLevel(): void {
    const { state, world } = this;
    this.levels[state.level] ??= new Board(world.size, world.size);
    state.level++;
    this.maker.lay(this.board, state.level < world.levels, this.random);
    state.position = state.nextPosition = this.random.below(world.size * world.size);
    state.leavingLevel = false;
  }

  /** Up to `most` moves on this level, stopping after one on which Mario stays put. The hot loop: it keeps to locals. */
  private walk(most: number): void {
    const { state, neighbours, random } = this;
    const { cells } = this.board;
    let { nextPosition, directionBits, directionsLeft } = state;
    let position = nextPosition;
    let direction = STAY_PUT;
    let cell = NOTHING;
    let moves = 0;
    do {
      moves++;
      position = nextPosition;
      cell = cells[position];
      if (cell !== NOTHING && !this.meet(cells, position)) {
        direction = STAY_PUT;
        break;
      }
      if (directionsLeft === 0) {
        directionBits = random.int32();
        directionsLeft = 16;
      }
      direction = directionBits & 3;
      directionBits >>= 2;
      directionsLeft--;
      nextPosition = neighbours[(position << 2) | direction];
    } while (moves < most);

    if (cell === NOTHING) {
      state.action = Action.Nothing;
      state.powerBefore = state.power;
    }
    state.moves += moves;
    state.position = position;
    state.direction = direction as GameState['direction'];
    state.nextPosition = nextPosition;
    state.directionBits = directionBits;
    state.directionsLeft = directionsLeft;
  }

  /** Interacts with whatever is on a cell, and tells whether Mario walks on. */
  private meet(cells: Uint8Array, position: number): boolean {
    const { state } = this;
    const cell = cells[position];
    state.powerBefore = state.power;
    if (cell === COIN) {
      state.action = Action.Coin;
      if (++state.coins === COINS_PER_LIFE) {
        state.coins = 0;
        state.lives++;
      }
    } else if (cell === MUSHROOM) {
      state.action = Action.Mushroom;
      state.power = Math.min(state.power + 1, TOP_POWER);
    } else if (cell === GOOMBA || cell === KOOPA) {
      if (!this.random.chance(cell === GOOMBA ? WIN_CHANCE.goomba : WIN_CHANCE.koopa)) {
        state.action = cell === GOOMBA ? Action.LostToGoomba : Action.LostToKoopa;
        return this.survive(1);
      }
      state.action = cell === GOOMBA ? Action.BeatGoomba : Action.BeatKoopa;
      if (++state.enemies === ENEMIES_PER_LIFE) {
        state.enemies = 0;
        state.lives++;
      }
    } else if (cell === PIPE) {
      state.action = Action.Warp;
      state.leavingLevel = true;
      return false;
    } else {
      this.fightBoss(cells, position);
      return false;
    }
    cells[position] = NOTHING;
    return true;
  }

  private fightBoss(cells: Uint8Array, position: number): void {
    const { state } = this;
    if (!this.random.chance(WIN_CHANCE.boss)) {
      state.action = Action.LostToBoss;
      this.survive(2);
      return;
    }
    state.action = Action.BeatBoss;
    cells[position] = NOTHING;
    if (state.level === this.world.levels) state.outcome = 'won';
    else state.leavingLevel = true;
  }

  /** Takes a blow from Mario's power, or a life when he has too little. Tells whether he kept the life. */
  private survive(damage: number): boolean {
    const { state } = this;
    if (state.power >= damage) {
      state.power -= damage;
      return true;
    }
    state.power = 0;
    state.enemies = 0;
    if (--state.lives === 0) state.outcome = 'lost';
    return false;
  }
}
