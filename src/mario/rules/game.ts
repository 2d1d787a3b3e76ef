import { Board } from '../../core/board';
import { DIRECTIONS, type Direction } from '../../core/direction';
import { Random, type RandomState, streamFamily } from '../../core/random';
import type { World } from '../world/world';
import { Action } from './action';
import {
  BOSS,
  BOSS_WIN_CHANCE,
  COIN,
  COINS_PER_LIFE,
  ENCOUNTER,
  ENEMIES_PER_LIFE,
  GOOMBA_WIN_CHANCE,
  KOOPA,
  KOOPA_WIN_CHANCE,
  LONGEST_STROLL,
  MUSHROOM,
  MUSHROOM_SHIFT,
  NOTHING,
  PIPE,
  STAY_PUT,
  TOP_POWER,
} from './constants';
import { GameState } from './game-state';
import { LevelMaker } from './level';

const ENEMIES = [
  { winChance: GOOMBA_WIN_CHANCE, won: Action.BeatGoomba, lost: Action.LostToGoomba },
  { winChance: KOOPA_WIN_CHANCE, won: Action.BeatKoopa, lost: Action.LostToKoopa },
];

/** What each kind of cell adds to a haul. */
const HAULS = new Int32Array(256).fill(ENCOUNTER);
HAULS[NOTHING] = 0;
HAULS[COIN] = 1;
HAULS[MUSHROOM] = 1 << MUSHROOM_SHIFT;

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
  private readonly neighbours: Int32Array;
  private readonly family: number;
  private random!: Random;

  constructor({ world, seed, game }: GameId) {
    this.world = world;
    this.board = new Board(world.size, world.size);
    this.maker = new LevelMaker(world);
    this.family = streamFamily(seed);
    this.start(game);
    const { board } = this;
    this.neighbours = new Int32Array(board.cells.length * 4).map((_, index) =>
      board.neighbourOnTorus(index >> 2, DIRECTIONS[index & 3]),
    );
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
      this.stroll(cells, Math.min(end - state.moves - 1, LONGEST_STROLL));
      this.move(cells);
    }
  }

  /**
   * Walks up to the next encounter, `most` moves at most, without noting each move. Coins and mushrooms matter only
   * at a fight, so they are added up and handed in at the end. That leaves the hot loop with no call and no guesswork.
   */
  private stroll(cells: Uint8Array, most: number): void {
    const { state, neighbours } = this;
    const hauls = HAULS;
    let position = state.nextPosition | 0;
    let haul = 0;
    let left = most | 0;
    for (let isClear = true; isClear && left > 0; ) {
      this.refillDirections();
      const stretch = Math.min(left, state.directionsLeft) | 0;
      let bits = state.directionBits | 0;
      let steps = 0;
      for (; steps < stretch; steps++) {
        const found = hauls[cells[position]];
        if (found === ENCOUNTER) break;
        haul = (haul + found) | 0;
        cells[position] = NOTHING;
        position = neighbours[(position << 2) | (bits & 3)];
        bits >>= 2;
      }
      state.directionBits = bits;
      state.directionsLeft -= steps;
      state.moves += steps;
      left -= steps;
      isClear = steps === stretch;
    }
    state.nextPosition = position;
    this.gather(haul);
  }

  /** One move, noted in full. */
  private move(cells: Uint8Array): void {
    const { state } = this;
    const position = state.nextPosition;
    const cell = cells[position];
    this.refillDirections();
    state.moves++;
    state.position = position;
    state.powerBefore = state.power;
    state.direction = STAY_PUT;
    if (HAULS[cell] !== ENCOUNTER) {
      state.action = cell === COIN ? Action.Coin : cell === MUSHROOM ? Action.Mushroom : Action.Nothing;
      cells[position] = NOTHING;
      this.gather(HAULS[cell]);
    } else if (!this.encounter(cells, position)) return;
    state.direction = (state.directionBits & 3) as Direction;
    state.directionBits >>= 2;
    state.directionsLeft--;
    state.nextPosition = this.neighbours[(position << 2) | state.direction];
  }

  private refillDirections(): void {
    const { state } = this;
    if (state.directionsLeft > 0) return;
    state.directionBits = this.random.int32();
    state.directionsLeft = 16;
  }

  private gather(haul: number): void {
    const { state } = this;
    state.power = Math.min(state.power + (haul >> MUSHROOM_SHIFT), TOP_POWER);
    state.coins += haul & LONGEST_STROLL;
    while (state.coins >= COINS_PER_LIFE) {
      state.coins -= COINS_PER_LIFE;
      state.lives++;
    }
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
    // A table, not a branch: which of the two it is cannot be predicted.
    const enemy = ENEMIES[Number(cell === KOOPA)];
    if (!this.random.chance(enemy.winChance)) {
      state.action = enemy.lost;
      return this.survive(1);
    }
    state.action = enemy.won;
    cells[position] = NOTHING;
    if (++state.enemies === ENEMIES_PER_LIFE) {
      state.enemies = 0;
      state.lives++;
    }
    return true;
  }

  private fightBoss(cells: Uint8Array, position: number): void {
    const { state } = this;
    if (!this.random.chance(BOSS_WIN_CHANCE)) {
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
