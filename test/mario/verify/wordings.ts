/** Invented ways to word each part of a log. Any of one list goes with any of the others. */

export const FOES = { g: 'Goomba', k: 'Koopa', b: 'boss' };
const plural = (count, word, many = `${word}s`) => `${count} ${count === 1 ? word : many}`;
const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const WORDINGS = {
  level: [
    (n) => `Level ${n}`,
    (n) => `level=${n}`,
    (n) => `Stage #${n}`,
    (n) => `[L${n}]`,
    (n) => `We are on level ${n}`,
  ],
  place: [
    (a, b) => `Position (${a},${b})`,
    (a, b) => `pos=[${a}][${b}]`,
    (a, b) => `Mario stands on <${a}; ${b}>`,
    (a, b) => `Location: ${a} ${b}`,
    (a, b) => `x=${a} y=${b}`,
  ],
  power: [
    (n) => `PL${n}`,
    (n) => `Power: PL${n}`,
    (n) => `powerLevel=${n}`,
    (n) => `His power level before the action is ${n}`,
  ],
  action: [
    ({ cell, won }) =>
      ({ x: 'Nothing here', c: 'Picked up a coin', m: 'Gobbled up a mushroom', w: 'Went down the pipe' })[cell] ??
      (won ? `Mario stomped the ${FOES[cell]}` : `The ${FOES[cell]} hurt Mario`),
    ({ cell, won }) =>
      `action=${{ x: 'NONE', c: 'GOT_COIN', m: 'ATE_MUSHROOM', w: 'WARP' }[cell] ?? `${FOES[cell].toUpperCase()}_${won ? 'WIN' : 'LOSS'}`}`,
    ({ cell, won }) =>
      ({ x: 'The tile is vacant', c: 'He found 1 coin', m: 'A mushroom powers him up', w: 'He teleports' })[cell] ??
      `He battled a ${FOES[cell].replace('boss', 'giant Bowser')} and ${won ? 'defeated it' : 'was defeated'}`,
    ({ cell, won }) =>
      ({ x: 'An empty square', c: 'A coin, hooray', m: 'Yum, a mushroom', w: 'A warp pipe' })[cell] ??
      `Mario faced a ${FOES[cell]}! He ${won ? 'was victorious' : 'lost'}`,
    ({ cell, won }) =>
      ({ x: 'No action', c: 'Coin collected', m: 'Mushroom eaten', w: 'Warped away' })[cell] ??
      (won ? `The ${FOES[cell]} was beaten by Mario` : `Mario could not beat the ${FOES[cell]}`),
  ],
  lives: [
    (n) => `Lives ${n}`,
    (n) => `${plural(n, 'life', 'lives')} left`,
    (n) => `numLives=${n}`,
    (n) => `Lives remaining: ${n}`,
  ],
  coins: [(n) => `Coins ${n}`, (n) => `He holds ${plural(n, 'coin')}`, (n) => `coin_count=${n}`, (n) => `Wallet: ${n}`],
  way: [
    (way) => `Next ${way === 'stay' ? 'STAY PUT' : way.toUpperCase()}`,
    (way) => (way === 'stay' ? 'He remains in place' : `He heads ${way}`),
    (way) => `dir=${way === 'stay' ? 'none' : way[0].toUpperCase()}`,
    (way) => `Going: ${{ up: 'north', down: 'south', left: 'west', right: 'east' }[way] ?? 'nowhere'}`,
    (way) => `Direction: ${capital(way)}`,
  ],
  ending: [
    (won, n) => `Mario ${won ? 'won' : 'lost'} the game in ${plural(n, 'move')}.`,
    (won, n) => `GAME OVER\n${won ? 'Peach is rescued!' : 'Mario ran out of lives.'}\nTotal moves: ${n}`,
    (won, n) => `Number of turns taken = ${n}\nResult: ${won ? 'VICTORY' : 'DEFEAT'}`,
    (won, n) => `After ${n} steps, Mario ${won ? 'saved' : 'failed to save'} the princess`,
    (won, n) => `Mario ${won ? 'won' : 'lost'} the game.\nIt took ${n} number of moves`,
  ],
};
