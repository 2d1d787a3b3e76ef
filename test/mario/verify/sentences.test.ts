import { describe, expect, test } from 'vitest';
import { readGames } from '../../../src/mario/verify/read/games';
import { BUSY, causesOf, ownLog, verify } from './support';

const WAYS = ['up', 'down', 'left', 'right', 'stay'];

/** What the words say, before the rules have had their say. */
function read(text) {
  const moves = [];
  readGames([text], 'game.log', {}, () => (move) => moves.push(move));
  return moves.map(({ values, action }) => {
    const numbers = values.map((stated) => stated?.value);
    const { cell = '', mostLosses: losses = 0, won } = action ?? {};
    const told = `${cell}-`.repeat(losses) + (won ? `${cell}+` : losses > 0 ? '' : cell);
    return [...numbers.slice(0, 6), WAYS[numbers[6]], told].join(' ');
  });
}

const withAction = (action) => `Level 1 | (2,3) | PL0 | ${action} | Lives 4 | Coins 5 | Next UP`;

describe('a move is read by what it says', () => {
  test.each([
    'Level 1 Position 2 3 Power 0 got a coin Lives 4 Coins 5 UP',
    'level 1 (2,3) PL0 collected a coin 4 lives 5 coins up',
    'L1 R2 C3 PL0 COIN LIVES=4 COINS=5 DIR=U',
    '{"level": 1, "row": 2, "col": 3, "power": 0, "action": "coin", "lives": 4, "coins": 5, "next": "UP"}',
    'Move 17: Level 1 of 3, Row: 2, Column: 3, Power Level: PL0, Action: Coin, Lives: 4, Coins: 5/20, Next Move: Up',
    'Column 3, row 2 on level 1. With a power level of 0, Mario grabs a coin; he now has 4 lives and 5 coins, and goes north.',
    'Mario (PL0) is on level 1 at [2, 3] and picks up a coin. He has 4 lives and has collected 5 coins. He moves up to [1, 3].',
    'Level number: 1\nPosition (row, col): (2, 3)\nPower before interaction: 0\nCoin +1\nLives after interaction: 4\nCoins after interaction: 5\n↑',
    'Lvl 1 @ 2/3 -- PL 0 -> 0 -- found a coin -- lives 4 -> 4 -- coins 4 -> 5 -- heading upward',
    "Level – 1; Mario’s location: {2,3}; Mario’s power: 0; a coin!; Mario’s lives: 4; Mario’s coins: 5; direction: 'UP'",
    'Turn #9\n  level......: 1\n  position...: 2,3\n  power......: 0\n  action.....: coin\n  lives......: 4\n  coins......: 5\n  next.......: UP',
    'Level 1, at row 2 and column 3, PL0: Mario collected a coin, so 4 lives remain with 5 coins in the wallet; next he will go up one row',
    '[12:30:01] level: 1, position: (2, 3), power level: 0, event: coin, remaining lives: 4, total coins: 5, next direction: up',
    'Level: 1 Position: 2,3 PL: 0 Action: Mario collected a coin Lives: 4 Coins: 5 Direction: UP',
  ])('%j', (text) => {
    expect(read(text)).toEqual(['1 2 3 0 4 5 up c']);
  });

  test.each([
    ['Mario defeated a Goomba', 'g+'],
    ['Mario was defeated by a Goomba', 'g-'],
    ['A Goomba defeated Mario', 'g-'],
    ['The Koopa Troopa was defeated', 'k+'],
    ['Koopa defeated!', 'k+'],
    ['Mario lost to a Koopa and powered down', 'k-'],
    ['Mario fought a Koopa and the Koopa won', 'k-'],
    ['Mario fought a Koopa, but was killed', 'k-'],
    ['Mario fought a Koopa and it was defeated', 'k+'],
    ["Mario didn't beat the boss", 'b-'],
    ['Mario met a Goomba. He lost a life. The Goomba stays put', 'g-'],
    ['Mario fought a Goomba and lost. Power level decreased to 0', 'g-'],
    ['Mario fought a Goomba and won. Mario defeated 7 enemies and won an extra life', 'g+'],
    ['Mario collected a coin. Mario collected 20 coins and earned an extra life', 'c'],
    ['Mario fought Bowser and lost, fought Bowser and lost, then fought Bowser and won', 'b-b-b+'],
    ['Mario fought the boss and won the game', 'b+'],
    ['Mario beat the boss and warped to level 2', 'b+'],
    ['Mario ate a mushroom, but nothing happened', 'm'],
    ['Mario found a warp pipe and skips the boss', 'w'],
    ['Mario ate a magic mushroom and is now PL1', 'm'],
    ['Mario leveled up', 'm'],
    ["Mario doesn't find anything", 'x'],
    ['There is no coin or enemy here', 'x'],
    ['Mario fought a Goomba', 'g'],
    ['Mario danced', ''],
  ])('%s', (action, deeds) => {
    expect(read(withAction(action))).toEqual([`1 2 3 0 4 5 up ${deeds}`]);
  });

  test('remarks between moves are not moves', () => {
    const remarks = [
      'Mario now has 5 lives!',
      '=== Entering level 2 ===',
      'Power level increased to 1',
      'Enemies defeated: 3',
    ];
    const moves = read(remarks.map((remark) => `${withAction('a coin')}\n${remark}\n`).join(''));
    expect(moves).toEqual(remarks.map(() => '1 2 3 0 4 5 up c'));
  });

  test('a grid may stand inside a move', () => {
    const move = 'Level 1\nxH\nbx\nAt (0,1) with PL0\nnothing\n4 lives\n5 coins\ndown\n';
    expect(read(move + move)).toEqual(['1 0 1 0 4 5 down x', '1 0 1 0 4 5 down x']);
  });
});

test.each([
  ['Mario WON! Moves: #', true],
  ['Game over. Mario won after # turns.', true],
  ['GAME OVER. Mario lost.\n# moves', false],
  ['GAME OVER\n# moves', false],
  ['Defeat in # steps', false],
  ['Mario defeated Bowser and rescued Princess Peach in # moves', true],
  ['The princess was not saved. Total number of moves made: #', false],
  ['Mario is dead. He moved # times.', false],
  ['Congratulations!\nIt took Mario a total of # steps', true],
  ['Bowser wins. Move count = #', false],
  ['Game result: LOST, total moves it took to reach this point: #', false],
])('the ending %j', (ending, won) => {
  const logs = Array.from({ length: 30 }, (_, game) => ownLog(BUSY, game));
  for (const log of logs.filter((text) => text.includes(`Mario ${won ? 'won' : 'lost'} the game`)).slice(0, 6)) {
    const ended = (more) => log.replace(/Mario \w+ the game in (\d+).*/, (_, n) => ending.replace('#', +n + more));
    expect([causesOf(verify(ended(0))), causesOf(verify(ended(500)))]).toEqual([[], ['wrong-total']]);
  }
});
