import { sum } from '../../../core/numbers';

/** The outcomes of a log's random draws: counted, and for its first stretch kept in order. */

export const FOES = ['goomba', 'koopa', 'boss'] as const;

/** A draw is a small number: a direction, then each kind of fight, won and lost, then a landing. */
const FIRST_FIGHT = 4;
/** PL0 to PL2, and one for a power that the log does not tell. */
const POWERS = 4;
export const LANDING = FIRST_FIGHT + FOES.length * 2 * POWERS * 2;

/** `last` is 1 if the fight before was lost. */
const fightDraw = (foe: number, last: number, power: number, won: boolean): number =>
  FIRST_FIGHT + ((foe * 2 + last) * POWERS + (power >= 0 && power < POWERS ? power : POWERS - 1)) * 2 + (won ? 0 : 1);

/** Won and lost against a foe: in all, at some powers, or after one outcome. `counts` is indexed by draw. */
export function fightsIn(counts: readonly number[], foe: number, powers = [0, 1, 2, 3], lasts = [0, 1]): number[] {
  const total = (won: boolean) =>
    sum(lasts.flatMap((last) => powers.map((at) => counts[fightDraw(foe, last, at, won)])));
  return [total(true), total(false)];
}

/** Where Mario came down on a level. Cells are numbered row by row, and are -1 where there is none. */
export interface Landing {
  readonly size: number;
  readonly cell: number;
  /** The cell from which he left the level before, and the one where he had landed on it. */
  readonly left: number;
  readonly before: number;
}

/** Enough for a verdict on every test. It bounds memory. */
const MOST_KEPT = 1 << 15;

export class Draws {
  /** By draw, over the whole log. */
  readonly counts: number[] = Array(LANDING + 1).fill(0);
  readonly kept: number[] = [];
  /** One for each `LANDING` that is kept. */
  readonly landings: Landing[] = [];
  /** By foe: whether the log leaves out how some fights went, so that those it shows are no fair sample. */
  readonly hidden = FOES.map(() => false);
  private last = 0;

  /** `setup` is a hash of the first level. Games that start differently share no draws. */
  constructor(readonly setup = 0) {}

  add(draw: number): void {
    this.counts[draw]++;
    if (this.kept.length < MOST_KEPT) this.kept.push(draw);
  }

  fight(foe: number, power: number, won: boolean): void {
    this.add(fightDraw(foe, this.last, power, won));
    this.last = Number(!won);
  }

  land(landing: Landing): void {
    if (this.kept.length < MOST_KEPT) this.landings.push(landing);
    this.add(LANDING);
  }
}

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
