import { type Draws, FOES, LANDING, type Landing } from './draws';

/** A draw's context is the 24 draws before it, two bits each, and early in a game what is left of its setup. */
const CONTEXTS = 4 ** 24;
/** Fewer shared draws than this come by chance. */
const LEAST_OVERLAP = 12;
/** Bounds memory. Later games are still compared with these. */
const MOST_CONTEXTS = 2_000_000;

/**
 * The draws of several games, with each that they share counted once.
 *
 * A draw is left out if an earlier game made a draw in the same context, as games with one seed do. The choice looks
 * only at what came before the draw, never at the draw itself, so that those which are left are still a fair sample.
 */
export class DrawPool {
  readonly counts: number[] = Array(LANDING + 1).fill(0);
  readonly landings: Landing[] = [];
  /** By foe. A program that leaves out lost fights would seem to win too often, even in logs where it left out none. */
  readonly hidden = FOES.map(() => false);
  games = 0;
  /** Games that an earlier one holds whole, and games that share only some of their draws. */
  repeats = 0;
  overlaps = 0;
  private readonly seen = new Set<number>();
  private readonly wholeGames = new Set<string>();

  add(game: Draws): void {
    const { counts, seen } = this;
    const contexts: number[] = [];
    const beyond = [...game.counts];
    let context = game.setup;
    let landed = 0;
    let isShared = false;
    for (const draw of game.kept) {
      const landing = draw === LANDING ? game.landings[landed++] : undefined;
      beyond[draw]--;
      isShared = seen.has(context);
      if (!isShared) {
        contexts.push(context);
        counts[draw]++;
        if (landing) this.landings.push(landing);
      }
      context = (context * 4 + (landing ? landing.cell : draw % 4)) % CONTEXTS;
    }
    // What was not kept goes the way of the last draw that was.
    if (!isShared) for (let draw = 0; draw < LANDING; draw++) counts[draw] += beyond[draw];
    if (seen.size < MOST_CONTEXTS) for (const fresh of contexts) seen.add(fresh);
    const whole = `${game.setup} ${context} ${game.counts}`;
    if (this.wholeGames.has(whole)) this.repeats++;
    else if (game.kept.length - contexts.length >= LEAST_OVERLAP) this.overlaps++;
    this.wholeGames.add(whole);
    this.games++;
    for (const [foe, isHidden] of game.hidden.entries()) this.hidden[foe] ||= isHidden;
  }
}
