import { everySecond } from './history';

const MOST_SAMPLES = 512;
const RECENT_GAMES = 200;

/** The score of games watched one after another. Its size is bounded, however many are played non-stop. */
export class WinTally {
  games = 0;
  wins = 0;
  /** Whether each of the latest games was won, oldest first. */
  readonly recent: boolean[] = [];
  /** The score after the first game, and after every so many more. */
  samples: { readonly games: number; readonly wins: number }[] = [];
  private gamesPerSample = 1;
  private readonly counted: { readonly seed: string; readonly first: number; last: number }[] = [];

  /** A game that is watched again counts once. */
  add(seed: string, game: number, hasWon: boolean): void {
    const runs = this.counted.filter((run) => run.seed === seed);
    if (runs.some(({ first, last }) => game >= first && game <= last)) return;
    const run = runs.find(({ last }) => last === game - 1);
    if (run) run.last = game;
    else this.counted.push({ seed, first: game, last: game });

    this.wins += Number(hasWon);
    if (this.games++ % this.gamesPerSample === 0) this.samples.push({ games: this.games, wins: this.wins });
    if (this.recent.push(hasWon) > RECENT_GAMES) this.recent.shift();
    if (this.samples.length <= MOST_SAMPLES) return;
    this.samples = everySecond(this.samples);
    this.gamesPerSample *= 2;
  }
}
