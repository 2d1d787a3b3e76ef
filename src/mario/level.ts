import { type Board, cellOf } from '../core/board';
import type { Random } from '../core/random';
import type { World } from './world';

export const NOTHING = cellOf('x');
export const COIN = cellOf('c');
export const MUSHROOM = cellOf('m');
export const GOOMBA = cellOf('g');
export const KOOPA = cellOf('k');
export const BOSS = cellOf('b');
export const PIPE = cellOf('w');
export const HERO = cellOf('H');

/** The largest multiple of 100⁴ in 32 bits. Below it, a number's last four base-100 digits are exactly uniform. */
const FAIR_LIMIT = 4_200_000_000;

/** Lays out the levels of one world. */
export class LevelMaker {
  private readonly byPercent = new Uint8Array(100);

  constructor({ coins, nothing, goombas, koopas }: World) {
    this.byPercent
      .fill(COIN)
      .fill(NOTHING, coins)
      .fill(GOOMBA, coins + nothing)
      .fill(KOOPA, coins + nothing + goombas)
      .fill(MUSHROOM, coins + nothing + goombas + koopas);
  }

  /** Draws each cell by the five shares, then puts the boss and the pipe on two different cells. */
  lay({ cells }: Board, withPipe: boolean, random: Random): void {
    const { byPercent } = this;
    const area = cells.length;
    // Four cells come from each random number, because the numbers are the costly part.
    for (let at = 0; at < area; ) {
      let digits = random.int32() >>> 0;
      if (digits >= FAIR_LIMIT) continue;
      for (const end = Math.min(at + 4, area); at < end; at++) {
        cells[at] = byPercent[digits % 100];
        digits = (digits / 100) >>> 0;
      }
    }
    const boss = random.below(area);
    cells[boss] = BOSS;
    if (withPipe) cells[(boss + 1 + random.below(area - 1)) % area] = PIPE;
  }
}
