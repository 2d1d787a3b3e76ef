import { expect, test } from 'vitest';
import { causesOf, verify, world } from './support';

const WORLD = world('2 3 3 10 60 10 10 10');

/** A correct game. Each move is one line here, so that a pattern can reach its grid; `/` breaks the line in the log. */
const GAME = `cxm/gxw/xbx/
xkx/xxx/bxx/
Level 1 at (0,0), PL0. Mario collected a coin. Lives 3, coins 1. Next RIGHT/Hxm/gxw/xbx/
Level 1 at (0,1), PL0. It is empty. Lives 3, coins 1. Next RIGHT/xHm/gxw/xbx/
Level 1 at (0,2), PL0. Mario ate a mushroom. Lives 3, coins 1. Next RIGHT/xxH/gxw/xbx/
Level 1 at (0,0), PL1. It is empty. Lives 3, coins 1. Next DOWN/Hxx/gxw/xbx/
Level 1 at (1,0), PL1. Mario fought a Goomba and won. Lives 3, coins 1. Next RIGHT/xxx/Hxw/xbx/
Level 1 at (1,1), PL1. It is empty. Lives 3, coins 1. Next RIGHT/xxx/xHw/xbx/
Level 1 at (1,2), PL1. Mario warped. Lives 3, coins 1. Next STAY PUT/xxx/xxH/xbx/
Level 2 at (0,1), PL1. Mario fought a Koopa and lost. Lives 3, coins 1. Next DOWN/xHx/xxx/bxx/
Level 2 at (1,1), PL0. It is empty. Lives 3, coins 1. Next LEFT/xkx/xHx/bxx/
Level 2 at (1,0), PL0. It is empty. Lives 3, coins 1. Next DOWN/xkx/Hxx/bxx/
Level 2 at (2,0), PL0. Mario fought the boss and lost. Lives 2, coins 1. Next STAY PUT/xkx/xxx/Hxx/
Level 2 at (2,0), PL0. Mario fought the boss and won. Lives 2, coins 1. Next STAY PUT/xkx/xxx/Hxx/
Mario won the game in 12 moves.`;

const reportOn = (text) => verify(text.replaceAll('/', '\n'), WORLD);

/** Replaces a pattern in the line of one move, from 1, or in the whole game. */
const inMove = (move, pattern, replacement) =>
  GAME.split('\n')
    .map((line, index) => (index === move + 1 ? line.replace(pattern, replacement) : line))
    .join('\n');
const inGame = (pattern, replacement) => GAME.replace(pattern, replacement);
const fromMove = (move, pattern, replacement) =>
  GAME.split('\n')
    .map((line, index) => (index > move ? line.replace(pattern, replacement) : line))
    .join('\n');
const withTotal = (total, text) => text.replace('12 moves', `${total} moves`);

const SLIPS = {
  'no-level': inMove(4, 'Level 1 at', 'At'),
  'no-position': inMove(4, ' at (0,0)', ''),
  'no-place': inMove(4, 'Level 1 at (0,0), ', ''),
  'no-counts': inMove(4, 'Lives 3, coins 1. ', ''),
  'wrong-outcome': inMove(5, 'and won', 'and lost'),
  'no-power': inMove(4, ', PL1', ''),
  'no-lives': inMove(4, 'Lives 3, ', ''),
  'no-coins': inMove(4, ', coins 1', ''),
  'no-direction': inMove(4, ' Next DOWN', ''),
  'no-action': inMove(5, ' Mario fought a Goomba and won.', ''),
  'no-outcome': inGame(/ and (won|lost)\./g, '.'),
  'enemy-unnamed': inGame(/a (Goomba|Koopa)/g, 'an enemy'),
  'unread-level': inMove(4, 'Level 1', 'Level: first,'),
  'unread-position': inMove(4, 'at (0,0)', 'position: corner'),
  'unread-power': inMove(4, 'PL1', 'power: super'),
  'unread-lives': inMove(4, 'Lives 3', 'Lives: three'),
  'unread-coins': inMove(4, 'coins 1', 'coins: one'),
  'unread-direction': inMove(4, 'Next DOWN', 'Next hinunter'),
  'unread-action': inMove(4, 'It is empty', 'Mario danced'),

  'axes-swapped': inGame(/\((\d),(\d)\)/g, 'row $2, column $1'),
  'start-level': withTotal(
    5,
    inGame(/Level 1.*\n/g, '')
      .replace(/PL1(.*)lost/, 'PL0$1won')
      .replaceAll('/xkx/', '/xxx/')
      .replaceAll('coins 1', 'coins 0'),
  ),
  'wrong-position': inMove(4, '(0,0)', '(2,2)'),
  'off-grid': inMove(4, '(0,0)', '(0,3)'),
  'no-step': withTotal(13, inMove(9, /.*/, '$&\n$&')),
  idle: withTotal(13, inMove(9, /(.*)LEFT(.*)/, '$1STAY PUT$2\n$&')),
  'stay-but-moves': inMove(9, 'LEFT', 'STAY PUT'),
  'stay-and-move': inMove(9, 'Next LEFT', 'Next LEFT/Mario will STAY PUT'),
  'direction-unwalked': inMove(11, 'STAY PUT', 'UP'),
  'wrong-action': inMove(6, 'It is empty', 'Mario ate a mushroom'),
  'two-actions': fromMove(5, 'coins 1', 'coins 2').replace(
    'Goomba and won.',
    'Goomba and won. Mario collected a coin.',
  ),
  'power-change': inMove(7, 'PL1', 'PL2'),
  'lives-change': inMove(6, 'Lives 3', 'Lives 5'),
  'coins-change': inMove(6, 'coins 1', 'coins 5'),
  'level-resets-lives': fromMove(8, /Lives (\d)/, (_, lives) => `Lives ${Number(lives) + 2}`)
    .replace('fought a Koopa and lost', 'fought a Koopa and won')
    .replaceAll('/xkx/', '/xxx/')
    .replace(/(Level 2.*)PL0(?!.*boss and won)/g, '$1PL1'),
  'level-jump': withTotal(10, inGame(/Level 1 at \(1,[12]\).*\n/g, '')),

  'every-level': inGame(/(Level 1.*)\/$/gm, '$1//xkx/xxx/bxx/'),
  'no-hero': inMove(6, 'xHw', 'xxw'),
  'hero-misplaced': inMove(6, 'xxx/xHw', 'xHx/xxw'),
  'grid-change': inMove(6, '/xxx/', '/xkx/'),
  'other-grid': inMove(4, 'Hxx/gxw/xbx', 'Hcc/kkm/cbw'),

  'wrong-result': inGame('Mario won the game', 'Mario lost the game'),
  'false-ending': inMove(11, /$/, '/Mario lost the game.'),
  'no-result': inGame('Mario won the game in', 'Total:'),
  'no-total': inGame(' in 12 moves', ''),
  'unread-result': inGame('Mario won the game in', 'Mario hat gewonnen. Total:'),
  'unread-total': inGame(' in 12 moves', ' nach 12 Runden'),
};

test('the game that the slips are made in is correct', () => {
  expect(reportOn(GAME)).toMatchObject({ problems: [], moves: 12 });
});

test.each(Object.keys(SLIPS))('one slip is one problem: %s', (cause) => {
  expect(causesOf(reportOn(SLIPS[cause]))).toEqual([cause]);
});

test.each([
  ['where he starts', inMove(1, /^/, 'Mario starts at (0,0) on level 1./')],
  ['where things are', `The boss is at (2,1)/${GAME}`],
  ['a tally among the levels', inGame('xbx/\n', 'xbx/Goombas: 1, Koopas: 0, Coins: 1/\n')],
  ['a tally after each move', inGame(/(Next [A-Z ]+)\//g, '$1/Goombas defeated: 1/')],
  ['a counter', inMove(5, /$/, '/1 of 7 enemies toward an extra life')],
  ['a verb that we do not know', inMove(5, 'fought a Goomba and won', 'flattened a Goomba')],
  ['a verb that could go either way', inMove(8, 'fought a Koopa and lost', 'survived a Koopa')],
])('%s breaks no rule', (_, text) => {
  expect(reportOn(text).problems.filter(({ kind }) => kind === 'rule')).toEqual([]);
});

const lessLevel2 = inGame('xkx/xxx/bxx/\nLevel 1', 'Level 1');

test.each([
  ['the ending on the last move', inGame(/ Next STAY PUT[^ ]*\n(?=Mario won)/, ' '), []],
  ['a remark within a move', inMove(5, 'and won.', 'and won, at 80 percent.'), []],
  ['another wording of the total', inGame(' in 12 moves', './That makes 12 number of moves'), []],
  ['a loss that is called a win', inMove(8, 'and lost', 'and won'), ['wrong-outcome']],
  ['a lost boss fight that is called won', inMove(11, 'and lost', 'and won'), ['wrong-outcome']],
  ['cells that were never filled', inGame('cxm/gxw/xbx', 'c??/\0\0w/?b?'), ['strange-cell']],
  ['a sound level that is first shown in play', lessLevel2, ['opening-short']],
  [
    'one with two bosses',
    lessLevel2.replace(/(Level 2.*\/)x(..\/...\/...\/)$/gm, '$1b$2'),
    ['opening-short', 'boss-count'],
  ],
  ['a last one with a pipe', lessLevel2.replace(/(Level 2.*)x\/$/gm, '$1w/'), ['opening-short', 'last-pipe']],
])('%s gives just its own problems', (_, text, causes) => {
  expect([text === GAME, causesOf(reportOn(text))]).toEqual([false, causes]);
});

test.each([
  ['two numbers for one thing', inMove(6, 'coins 1', 'coins 7, coins 1')],
  ['a number that the next move belies, among several lines', inMove(6, ', coins 1.', './Coins 7/')],
  [
    'words that may tell of no action',
    inMove(2, 'It is empty', 'Where might that pipe be, he wonders, that pipe of old'),
  ],
])('%s is unread', (_, text) => {
  expect([...new Set(reportOn(text).problems.map(({ kind }) => kind))]).toEqual(['unread']);
});

test('directions with their names turned do not make the positions column first', () => {
  const turned = { RIGHT: 'DOWN', DOWN: 'RIGHT', LEFT: 'UP' };
  const text = inGame(/(PUT|RIGHT|DOWN|LEFT)\/.*/g, (_, way) => turned[way] ?? way);
  expect(causesOf(reportOn(text))).toEqual(['wrong-way']);
});

test('remarks above the only move are no move', () => {
  const log = `bx/xk//Bowser lurks at (0,0), by 1 Koopa./Away from (1,1), to beat the boss!
Level 1 at (0,0), PL0. Mario fought the boss and won. Lives 1, coins 0. Next STAY PUT/Mario won the game in 1 move.`;
  expect(verify(log.replaceAll('/', '\n'))).toMatchObject({ problems: [], moves: 1 });
});

test('coins that are printed before the action must start at 0', () => {
  const early = inGame(/(Mario \w+ .*?\.|It is empty\.) (Lives \d, coins) 1\./g, '$2 5. $1').replace(
    'coins 5',
    'coins 4',
  );
  expect(causesOf(reportOn(early.replace('Lives 2', 'Lives 3')))).toContain('start-coins');
});

test('a boss that is gone after beating him was never beaten', () => {
  const report = reportOn(inMove(12, 'Mario fought the boss and won', 'It is empty'));
  expect(causesOf(report)).toEqual(['boss-vanishes']);
});

test('a death followed by a win in unknown words is no sign of what he does after a death', () => {
  const log = [
    'Level 1 at (0,0), PL0. Mario fought a Koopa and lost. The Koopa is history. Lives 2, coins 0. Next RIGHT',
    'Level 1 at (0,1), PL0. It is empty. Lives 2, coins 0. Next RIGHT',
    'Level 1 at (0,2), PL0. It is empty. Lives 2, coins 0. Next DOWN',
    'Level 1 at (1,2), PL0. Mario fought a Koopa and lost. Mario fought a Koopa and won. Lives 1, coins 0. Next DOWN',
    'Level 1 at (2,2), PL0. Mario fought the boss and won. Lives 1, coins 0. Next STAY PUT',
    'Mario won the game in 5 moves.',
  ];
  expect(verify(log.join('\n'), world('1 4 3 20 20 20 20 20')).problems).toEqual([]);
});
