import type { GameId } from '../rules/game';
import { GameSource } from './move';
import { ShowPlayback, type ShowSpeed } from './playback';

/** The score of games watched one after another. Its size is bounded, however many are played non-stop. */
export class WinTally {
  games = 0;
  wins = 0;
  private readonly counted: { readonly seed: string; readonly first: number; last: number }[] = [];

  /** A game that is watched again counts once. */
  add(seed: string, game: number, hasWon: boolean): void {
    const runs = this.counted.filter((run) => run.seed === seed);
    if (runs.some(({ first, last }) => game >= first && game <= last)) return;
    const run = runs.find(({ last }) => last === game - 1);
    if (run) run.last = game;
    else this.counted.push({ seed, first: game, last: game });
    this.games++;
    this.wins += Number(hasWon);
  }
}

/** An ending stays for as long as so many moves take, but 10 s at the most. */
const MOVES_AN_ENDING = 20;
const LONGEST_ENDING_SECONDS = 10;
/** At this speed and above, games run into each other with no ending between them. */
const LEAST_SPEED_WITHOUT_ENDINGS = 100;
/** So each tick shows a wholly new picture, and more of those would flash, or swamp a slow link. */
const TICKS_A_SECOND = 4;
/** Laying out a game is work too. These bound a tick in which every game is over at once. */
const MOST_GAMES_A_TICK = 50;
const MOST_CELLS_A_TICK = 1_000_000;

/** The games of one world that are watched in a row: the one that is showing, non-stop play, and the score. */
export class GameSeries {
  readonly tally = new WinTally();
  isNonStop = false;
  id!: GameId;
  source!: GameSource;
  playback!: ShowPlayback;
  private secondsAtEnding = 0;

  constructor(id: GameId) {
    this.begin(id, 'show');
  }

  /** Moves a second, if games go by too fast to be followed one by one. */
  get fastSpeed(): number | undefined {
    const { speed, isPaused } = this.playback;
    return this.isNonStop && !isPaused && speed !== 'show' && speed >= LEAST_SPEED_WITHOUT_ENDINGS ? speed : undefined;
  }

  /** Until the next game, while an ending is showing and there is to be one. */
  get secondsLeft(): number | undefined {
    const { speed, isAtEnding, isPaused } = this.playback;
    if (!this.isNonStop || !isAtEnding || isPaused) return undefined;
    const seconds = speed === 'show' ? Infinity : Math.ceil(MOVES_AN_ENDING / speed);
    return Math.max(1, Math.min(seconds, LONGEST_ENDING_SECONDS) - this.secondsAtEnding);
  }

  /** Milliseconds until `tick` is due, or `undefined` while nothing moves. */
  get delay(): number | undefined {
    if (this.fastSpeed) return 1000 / TICKS_A_SECOND;
    return this.secondsLeft ? 1000 : this.playback.delay;
  }

  tick(): void {
    const { fastSpeed, secondsLeft } = this;
    if (fastSpeed) this.playMoves(fastSpeed / TICKS_A_SECOND);
    else if (secondsLeft === undefined) this.playback.tick();
    else if (secondsLeft > 1) this.secondsAtEnding++;
    else this.beginNext();
  }

  /** Counts the game if its ending is showing, however that was reached. */
  noteEnding(): void {
    if (this.playback.isAtEnding) this.count();
    else this.secondsAtEnding = 0;
  }

  toggleNonStop(): void {
    this.isNonStop = !this.isNonStop;
    if (this.isNonStop) this.playback.play();
  }

  begin(id: GameId, speed: ShowSpeed = this.playback.speed): void {
    this.id = id;
    this.source = new GameSource(id);
    this.playback = new ShowPlayback(this.source, speed);
  }

  private beginNext(): void {
    this.count();
    this.begin({ ...this.id, game: this.id.game + 1 });
  }

  private count(): void {
    this.tally.add(this.id.seed, this.id.game, this.source.move.outcome === 'won');
  }

  private playMoves(moves: number): void {
    let gamesLeft = Math.min(MOST_GAMES_A_TICK, MOST_CELLS_A_TICK / this.id.world.size ** 2);
    for (let left = moves; left > 0 && gamesLeft > 0; gamesLeft--) {
      if (this.playback.timeline.isOver) this.beginNext();
      const from = this.source.move.number;
      this.playback.advance(left);
      left -= this.source.move.number - from;
    }
  }
}
