import type { Board } from '../../core/board';
import type { Random } from '../../core/random';
import type { World } from '../world/world';
import { BOSS, COIN, GOOMBA, KOOPA, MUSHROOM, NOTHING, PIPE } from './constants';

/** Lays out the levels of one world. Random numbers and divisions are what cost, so each number makes four cells. */
export class LevelMaker {
  /** The two cells that each pair of percentage rolls gives. */
  private readonly pairByRolls: Uint16Array;
  /** A level in the making, as pairs and as cells. */
  private readonly pairs: Uint16Array;
  private readonly cells: Uint8Array;

  constructor({ size, coins, nothing, goombas, koopas }: World) {
    const byRoll = new Uint8Array(100)
      .fill(COIN)
      .fill(NOTHING, coins)
      .fill(GOOMBA, coins + nothing)
      .fill(KOOPA, coins + nothing + goombas)
      .fill(MUSHROOM, coins + nothing + goombas + koopas);
    const table = new Uint8Array(2 * 10_000);
    for (let rolls = 0; rolls < 10_000; rolls++) {
      table[2 * rolls] = byRoll[rolls % 100];
      table[2 * rolls + 1] = byRoll[Math.floor(rolls / 100)];
    }
    this.pairByRolls = new Uint16Array(table.buffer);
    this.pairs = new Uint16Array(2 * Math.ceil((size * size) / 4));
    this.cells = new Uint8Array(this.pairs.buffer, 0, size * size);
  }

  /** Draws each cell by the five shares, then puts the boss and the pipe on two different cells. */
  lay({ cells }: Board, withPipe: boolean, random: Random): void {
    const { pairByRolls, pairs } = this;
    const { int32 } = random;
    for (let at = 0; at < pairs.length; ) {
      const rolls = int32() >>> 0;
      // The largest multiple of 100⁴ in 32 bits. Below it, the last four base-100 digits are exactly uniform.
      if (rolls >= 4_200_000_000) continue;
      pairs[at++] = pairByRolls[rolls % 10_000];
      pairs[at++] = pairByRolls[((rolls / 10_000) >>> 0) % 10_000];
    }
    cells.set(this.cells);
    const area = cells.length;
    const boss = random.below(area);
    cells[boss] = BOSS;
    if (withPipe) cells[(boss + 1 + random.below(area - 1)) % area] = PIPE;
  }
}
