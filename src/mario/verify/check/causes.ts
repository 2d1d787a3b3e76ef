import type { LogRule, ProblemKind } from '../rulebook';

function ofKind(kind: ProblemKind) {
  // The title is what the lines show, whatever the mistake is. A cause is left out beside one that covers it.
  return (rule: LogRule, title: string, ...coveredBy: string[]) => ({ kind, rule, title, coveredBy });
}
const [broken, missing, unread] = [ofKind('rule'), ofKind('missing'), ofKind('unread')];

const BAD_STEPS = ['wrong-way', 'no-step', 'jump'];
const BAD_COSTS = ['enemy-death', 'enemy-damage', 'boss-damage', 'losses-unlogged'];

/** Everything that can be wrong with a log, by its id. Scripts rely on the ids: never give one another meaning. */
export const CAUSES = {
  unreadable: unread('readable', 'the log cannot be read'),
  'odd-reading': unread('readable', "this is Mazer's own format, with one thing that Mazer does otherwise"),
  'two-actions': unread('readable', 'some lines may be a move that we could not read'),
  'unread-grids': unread('grids', 'the grids cannot be read'),
  'grid-shape': unread('grids', 'a grid is not square, or part of it cannot be read'),

  'no-opening': missing('opening', 'the levels are not printed at the start'),
  'opening-short': missing('opening', 'not every level is printed at the start'),
  'opening-hero': broken('opening', 'an opening level already shows Mario'),
  'level-count': broken('layout', "the number of opening levels is not the world's"),
  'level-size': broken('layout', "the levels are not of the world's size"),
  'boss-count': broken('layout', 'a level does not show exactly one boss'),
  'pipe-count': broken('layout', 'a level before the last does not show exactly one pipe'),
  'last-pipe': broken('layout', 'the last level shows a pipe'),
  shares: broken('shares', "the levels do not follow the world's shares"),
  'strange-cell': broken('grids', 'a grid holds a character that is no cell'),

  'no-place': missing('parts', 'a move lacks its level and its position'),
  'no-counts': missing('parts', 'a move lacks its lives and its coins'),
  'no-level': missing('parts', 'a move lacks its level'),
  'no-position': missing('parts', 'a move lacks its position'),
  'no-power': missing('parts', 'a move lacks its power level'),
  'no-lives': missing('parts', 'a move lacks its lives'),
  'no-coins': missing('parts', 'a move lacks its coins'),
  'no-direction': missing('parts', 'a move lacks its direction'),
  'no-action': missing('parts', 'a move lacks its action'),
  'no-outcome': missing('parts', 'a fight does not say who won'),
  'enemy-unnamed': missing('parts', 'the enemy is not named'),
  'unread-level': unread('parts', "we cannot tell a move's level", 'no-level', 'no-place'),
  'unread-position': unread('parts', "we cannot tell a move's position", 'no-position', 'no-place'),
  'unread-power': unread('parts', "we cannot tell a move's power level", 'no-power'),
  'unread-lives': unread('parts', "we cannot tell a move's lives", 'no-lives', 'no-counts'),
  'unread-coins': unread('parts', "we cannot tell a move's coins", 'no-coins', 'no-counts'),
  'unread-direction': unread('parts', "we cannot tell a move's direction", 'no-direction'),
  'unread-action': unread('parts', 'we cannot tell what he did'),
  'unread-outcome': unread('parts', 'we cannot tell who won a fight', 'no-outcome'),
  'wrong-outcome': broken('parts', 'a fight has all the effects of the other outcome'),
  'losses-unlogged': broken('parts', 'a boss fight costs more than the move shows'),

  'counts-before': broken('parts', 'the lives and coins are those from before the action'),
  'lives-before': broken('parts', 'the lives are those from before the action', 'counts-before'),
  'coins-before': broken('parts', 'the coins are those from before the action', 'counts-before'),
  'power-after': broken('parts', 'the power level is the one after the action'),
  'direction-of-arrival': broken('parts', 'the direction is the one that he came by'),
  'position-after': broken('parts', 'the position is the one that he goes to next'),
  'acts-ahead': broken('action', 'he acts on the cell that he steps to, not on his own'),
  'axes-swapped': broken('parts', 'rows and columns are swapped'),
  'names-arrival': broken('parts', 'a move that leaves a level already names the next one'),

  'start-power': broken('start', 'the first move is not at PL0'),
  'start-lives': broken('start', "the first move does not have the world's lives"),
  'start-coins': broken('start', 'the first move does not begin with 0 coins'),
  'start-level': broken('start', 'the first move is not on the first level'),

  'stay-and-move': broken('step', 'one move says both STAY PUT and a direction'),
  'wrong-position': broken('step', 'the position fits neither his step nor the grid'),
  jump: broken('step', 'the next position is more than a step away'),
  'wrong-way': broken('step', 'he does not go the way he says'),
  'no-wrap': broken('wrap', 'he stops at the edge', ...BAD_STEPS),
  'wrong-wrap': broken('wrap', 'a step over the edge does not lead to the opposite edge', ...BAD_STEPS),
  'off-grid': broken('wrap', 'his position is outside the grid'),
  'wrong-action': broken('action', 'the action is not that of his cell'),
  'hero-misplaced': broken('grids', 'H is not at his position'),
  'no-step': broken('step', 'he names a direction but does not move', 'wrong-way'),
  'stay-but-moves': broken('step', 'he says that he stays, but moves', 'respawn'),
  'direction-unwalked': broken('step', 'after a lost fight he names a direction, but does not move', 'wrong-way'),
  idle: broken('step', 'he stays put without cause'),
  respawn: broken('death', 'after losing a life he turns up somewhere else', 'wrong-way', 'jump'),
  'death-wavers': broken('death', 'after losing a life he sometimes stays and sometimes moves on', 'respawn'),
  refight: broken('enemyLoss', 'he stays at an enemy that cost him only power'),
  'leaves-boss': broken('bossAgain', 'he leaves the boss after losing', 'respawn'),
  'landing-wiped': broken('action', 'the cell where he lands is called empty, but was not', 'wrong-action'),
  'coin-returns': broken('coin', 'a collected coin is still there'),
  'mushroom-returns': broken('mushroom', 'an eaten mushroom is still there'),
  'enemy-returns': broken('enemyWin', 'a beaten enemy is still there'),
  'enemy-vanishes': broken('enemyLoss', 'an enemy that beat him is gone'),
  'boss-vanishes': broken('bossAgain', 'the boss is gone after beating him'),
  'grid-change': broken('grids', 'a cell changes with no action to explain it'),
  'other-grid': broken('grids', 'a grid differs from his level in several cells'),

  'coin-count': broken('coin', 'a coin does not add one to his coins'),
  'coin-life': broken('coinLife', 'the 20th coin does not turn his coins into a life'),
  'coin-life-early': broken('coinLife', 'coins become a life before the 20th', 'coin-count'),
  'mushroom-power': broken('mushroom', 'a mushroom does not add one power level'),
  'power-over': broken('topPower', 'a mushroom at PL2 does not leave him at PL2'),
  'enemy-damage': broken('enemyLoss', 'a lost fight above PL0 does not cost just one power level'),
  'enemy-death': broken('death', 'a lost fight at PL0 does not cost just one life'),
  'boss-damage': broken('bossLoss', 'a loss to the boss does not cost two power levels, or below PL2 one life'),
  'power-after-death': broken('death', 'he does not go on at PL0 after losing a life'),
  'coins-lost': broken('steady', 'he loses his coins in a lost fight'),
  'level-resets-power': broken('steady', 'his power changes between two levels', 'power-change'),
  'level-resets-coins': broken('steady', 'his coins change between two levels', 'coins-change'),
  'level-resets-lives': broken('steady', 'his lives change between two levels', 'lives-change'),
  'power-change': broken('steady', 'the action does not explain a change in his power'),
  'lives-change': broken('steady', 'the action does not explain a change in his lives'),
  'coins-change': broken('steady', 'the action does not explain a change in his coins'),
  'seven-no-life': broken('seven', 'the seventh win on one life does not add a life'),
  'seven-early': broken('seven', 'a win that is not the seventh on one life adds a life'),

  'boss-no-exit': broken('bossWin', 'the move after beating a boss is on the same level'),
  'pipe-no-exit': broken('warp', 'the move after a pipe is on the same level'),
  'boss-skips': broken('bossWin', 'the move after beating a boss is not on the next level'),
  'pipe-skips': broken('warp', 'the move after a pipe is not on the next level'),
  'level-jump': broken('warp', 'the level changes without a pipe or a beaten boss'),

  'no-grids': missing('grids', 'no grid is printed after the moves', 'no-grid'),
  'no-grid': missing('grids', 'a move lacks its grid'),
  'every-level': broken('grids', 'every level is printed after a move, not just his own'),
  'no-hero': broken('grids', 'a grid has no H', 'strange-cell'),
  'hero-trail': broken('grids', 'a grid shows H more than once'),

  'moves-after-win': broken('ending', 'the moves go on after the last boss is beaten'),
  'moves-after-death': broken('ending', 'he plays on with no lives left'),
  'ends-early': broken('ending', 'the game ends too soon', ...BAD_COSTS),
  'wrong-result': broken('ending', 'the ending gives the wrong result'),
  'false-ending': broken('ending', 'the game is declared over, but goes on', 'moves-after-death', 'moves-after-win'),
  'cut-short': missing('ending', 'the log stops with the game still going'),
  'no-ending': missing('ending', 'the log has no ending'),
  'no-result': missing('ending', 'the ending does not say whether he won or lost'),
  'no-total': missing('total', 'the ending does not give the number of moves'),
  'wrong-total': broken('total', 'the total is not the number of moves in the log', 'losses-unlogged'),
  'unread-result': unread('ending', 'we find no result at the end'),
  'unread-total': unread('total', 'we find no total at the end'),
};

export type CauseId = keyof typeof CAUSES;

const causesFrom = (first: CauseId, last: CauseId, all = Object.keys(CAUSES)): string[] =>
  all.slice(all.indexOf(first), all.indexOf(last) + 1);
/** These rest on the numbering of positions; on the directions too; on knowing on which cell he acted. */
export const OF_POSITIONS = causesFrom('wrong-position', 'other-grid');
export const OF_STAYS = causesFrom('no-step', 'leaves-boss');
export const OF_CELLS = causesFrom('landing-wiped', 'other-grid');

/**
 * Leaves out what another problem covers. A contradiction that could be laid to either of two rules is `unread` under
 * the name of one: it only matters while nothing certain has been found.
 */
export function withoutEchoes<P extends { kind: ProblemKind; cause: string; rule: string }>(all: readonly P[]): P[] {
  const certain = new Set(all.flatMap(({ kind, cause }) => (kind === 'unread' ? [] : cause)));
  const hasFault = all.some(({ kind, rule }) => kind === 'rule' && rule !== 'runs');
  return all.filter(({ kind, cause }) => {
    const known = CAUSES[cause as CauseId];
    if (known?.coveredBy.some((other) => certain.has(other))) return false;
    return !(hasFault && kind === 'unread' && known?.kind === 'rule');
  });
}
