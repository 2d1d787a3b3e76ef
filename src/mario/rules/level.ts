import type { Board } from '../../core/board';
import type { Random } from '../../core/random';
import type { World } from '../world/world';
import { BOSS, COIN, GOOMBA, KOOPA, MUSHROOM, NOTHING, PIPE } from './constants';

/** The two cells that each pair of percentage rolls gives, by `second * 100 + first`. */
function pairsByRolls({ coins, nothing, goombas, koopas }: World): Uint16Array {
  const byRoll = new Uint8Array(100)
    .fill(COIN)
    .fill(NOTHING, coins)
    .fill(GOOMBA, coins + nothing)
    .fill(KOOPA, coins + nothing + goombas)
    .fill(MUSHROOM, coins + nothing + goombas + koopas);
  const table = new Uint8Array(2 * 10_000);
  for (let second = 0, at = 0; second < 100; second++, at += 200) {
    // The rolls for one kind of cell are neighbours, and give the same row. Copying it keeps the first frame quick.
    if (byRoll[second] === byRoll[second - 1]) table.copyWithin(at, at - 200, at);
    else for (let first = 0; first < 100; first++) table.set([byRoll[first], byRoll[second]], at + 2 * first);
  }
  return new Uint16Array(table.buffer);
}

/**
 * Gives a function that draws a level's cells by the five shares, into an array that it reuses. Random numbers and
 * divisions are what cost, so each number makes four cells. It is a closure for the same reason as `fastForwardOn`.
 */
function cellDrawer(world: World): (random: Random) => Uint8Array {
  const table = pairsByRolls(world);
  const level = new Uint16Array(2 * Math.ceil(world.size ** 2 / 4));
  const cells = new Uint8Array(level.buffer, 0, world.size ** 2);
  return ({ int32 }) => {
    const pairByRolls = table;
    const pairs = level;
    for (let at = 0; at < pairs.length; ) {
      const rolls = int32() >>> 0;
      // The largest multiple of 100⁴ in 32 bits. Below it, the last four base-100 digits are exactly uniform.
      if (rolls >= 4_200_000_000) continue;
      pairs[at++] = pairByRolls[rolls % 10_000];
      pairs[at++] = pairByRolls[((rolls / 10_000) >>> 0) % 10_000];
    }
    return cells;
  };
}

/** Lays out the levels of one world. */
export class LevelMaker {
  private readonly drawCells: (random: Random) => Uint8Array;

  constructor(world: World) {
    this.drawCells = cellDrawer(world);
  }

  /** Draws each cell, then puts the boss and the pipe on two different cells. */
  lay({ cells }: Board, withPipe: boolean, random: Random): void {
    cells.set(this.drawCells(random));
    const area = cells.length;
    const boss = random.below(area);
    cells[boss] = BOSS;
    if (withPipe) cells[(boss + 1 + random.below(area - 1)) % area] = PIPE;
  }
}
