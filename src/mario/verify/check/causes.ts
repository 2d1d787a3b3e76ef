import type { ProblemKind } from '../problem';
import type { LogRule } from '../rulebook';

export interface Cause {
  readonly kind: ProblemKind;
  readonly rule: LogRule;
  readonly title: string;
  /** It leaves in doubt where Mario is or what he did, so that a fault just after it may be only its echo. */
  readonly shakes?: boolean;
  /** A misreading would look the same. If it shows on move after move, we doubt ourselves and not the program. */
  readonly isVague?: boolean;
  /** If one of these is found too, this is taken for a symptom of it. */
  readonly yieldsTo?: readonly string[];
}

type Traits = Omit<Cause, 'kind' | 'rule' | 'title'>;
const ofKind =
  (kind: ProblemKind) =>
  (rule: LogRule, title: string, traits: Traits = {}): Cause => ({ kind, rule, title, ...traits });
const [broken, missing, unread] = (['rule', 'missing', 'unread'] as const).map(ofKind);

const vague = { isVague: true };
const puzzling = { isVague: true, shakes: true };
const symptomOf = (...yieldsTo: string[]): Traits => ({ yieldsTo });
const LATE_DIRECTION = ['direction-of-arrival', 'acts-ahead', 'position-after'];
/** After these we may have him on the wrong cell or level, and much that then seems wrong is not. */
const ASTRAY = ['wrong-way', 'pipe-skips', 'boss-skips'];

/** Everything that can be wrong with a log, by its id. The ids are promised to scripts: add to them, never rename. */
export const CAUSES = {
  unreadable: unread('readable', 'the log cannot be read'),
  'unread-grids': unread('grids', 'the grids cannot be read'),
  'grid-shape': unread('grids', 'a grid is not square, or part of it cannot be read'),
  'odd-reading': unread('readable', "this is Mazer's own format, with one thing that Mazer does otherwise"),

  'no-opening': missing('opening', 'the levels are not printed at the start'),
  'opening-short': missing('opening', 'not every level is printed at the start'),
  'opening-hero': broken('opening', 'the opening levels are printed after Mario is placed'),
  'level-count': broken('layout', "the number of levels is not the world's"),
  'level-size': broken('layout', "the levels are not of the world's size"),
  'boss-count': broken('layout', 'a level does not have exactly one boss'),
  'pipe-count': broken('layout', 'a level before the last does not have exactly one pipe'),
  'last-pipe': broken('layout', 'the last level has a pipe'),
  shares: broken('shares', "the levels do not follow the world's shares"),
  'strange-cell': broken('grids', 'a grid holds a character that is no cell'),

  'no-level': missing('parts', 'a move lacks its level'),
  'no-position': missing('parts', 'a move lacks its position'),
  'no-power': missing('parts', 'a move lacks its power level'),
  'no-lives': missing('parts', 'a move lacks its lives'),
  'no-coins': missing('parts', 'a move lacks its coins'),
  'no-direction': missing('parts', 'a move lacks its direction'),
  'no-action': missing('parts', 'a move lacks its action'),
  'no-outcome': missing('parts', 'a fight does not say who won'),
  'enemy-unnamed': missing('parts', 'the enemy is not named'),
  'unread-level': unread('parts', 'the level cannot be read', symptomOf('no-level')),
  'unread-position': unread('parts', 'the position cannot be read', symptomOf('no-position')),
  'unread-power': unread('parts', 'the power level cannot be read', symptomOf('no-power')),
  'unread-lives': unread('parts', 'the lives cannot be read', symptomOf('no-lives')),
  'unread-coins': unread('parts', 'the coins cannot be read', symptomOf('no-coins')),
  'unread-direction': unread('parts', 'the direction cannot be read', symptomOf('no-direction')),
  'unread-action': unread('parts', 'the action cannot be read', symptomOf('no-action')),
  'unread-outcome': unread('parts', 'we cannot tell who won a fight', symptomOf('no-outcome')),
  'losses-unlogged': missing('parts', 'lost attempts are not logged'),
  'move-unlogged': missing('parts', 'a move that ends a level or the game is not logged', { shakes: true }),
  'unread-exit': unread('warp', 'we cannot tell how he left a level', { shakes: true, yieldsTo: ['move-unlogged'] }),

  'counts-before': broken('parts', 'lives and coins are printed before the action'),
  'lives-before': broken('parts', 'lives are printed before the action'),
  'coins-before': broken('parts', 'coins are printed before the action'),
  'power-after': broken('parts', 'the power level is printed after the action'),
  'direction-of-arrival': broken('parts', 'the direction is the one he came by'),
  'position-after': broken('parts', 'the position is the one he goes to next'),
  'acts-ahead': broken('action', 'he acts on the cell that he steps to'),
  'axes-swapped': broken('parts', 'rows and columns are swapped'),
  'names-arrival': broken(
    'parts',
    'a move that leaves a level names the place where he arrives',
    symptomOf('position-after', ...ASTRAY),
  ),

  'start-power': broken('start', 'he does not start at PL0'),
  'start-lives': broken('start', "he does not start with the world's lives"),
  'start-coins': broken('start', 'he does not start with 0 coins'),
  'start-level': broken('start', 'he does not start on the first level', { shakes: true }),

  'wrong-position': broken('step', 'the position printed is not where he is', {
    ...puzzling,
    yieldsTo: ['names-arrival'],
  }),
  jump: broken('step', 'he turns up more than a step away', { ...puzzling, yieldsTo: ['long-step'] }),
  'long-step': broken('step', 'he moves more than one cell'),
  'wrong-way': broken('step', 'he does not go the way he says'),
  'no-step': broken('step', 'he names a direction but does not move', symptomOf('wrong-way')),
  'stay-but-moves': broken(
    'step',
    'he says STAY PUT but moves',
    symptomOf('wrong-way', 'respawn', 'leaves-boss', ...LATE_DIRECTION),
  ),
  'stay-and-move': broken('step', 'he both stays and moves'),
  'direction-unwalked': broken(
    'step',
    'he stays to fight again, but names a direction',
    symptomOf('wrong-way', ...LATE_DIRECTION),
  ),
  idle: broken('step', 'he stays put without cause', symptomOf('no-wrap')),
  'no-wrap': broken('wrap', 'he stops at the edge', symptomOf('no-step', 'wrong-way')),
  'wrong-wrap': broken('wrap', 'he does not wrap to the opposite edge', symptomOf('wrong-way', 'long-step', 'jump')),
  'off-grid': broken('wrap', 'he is outside the grid', { shakes: true }),
  respawn: broken('death', 'after losing a life he turns up somewhere else', symptomOf('wrong-way', 'long-step')),
  'death-wavers': broken('death', 'after losing a life he sometimes stays and sometimes moves on'),
  refight: broken('enemyLoss', 'he fights an enemy again after losing only power'),
  'leaves-boss': broken('bossAgain', 'he walks away from the boss after losing', symptomOf('respawn')),

  'wrong-action': broken('action', 'the action is not that of his cell', { ...puzzling, yieldsTo: ASTRAY }),
  'two-actions': broken('action', 'he does two things in one move', { shakes: true }),
  'landing-wiped': broken('action', 'the cell where he lands is wiped, not acted on', {
    shakes: true,
    yieldsTo: ASTRAY,
  }),
  'outcome-belied': broken('action', 'a fight does not go the way that the log says'),
  'coin-returns': broken('coin', 'a collected coin comes back'),
  'mushroom-returns': broken('mushroom', 'an eaten mushroom comes back'),
  'enemy-returns': broken('enemyWin', 'a beaten enemy comes back'),
  'enemy-vanishes': broken('enemyLoss', 'an enemy that beat him disappears'),
  'boss-vanishes': broken('bossAgain', 'the boss disappears after beating him', symptomOf('leaves-boss')),

  'coin-count': broken('coin', 'a coin does not add one to his coins'),
  'coin-life': broken('coinLife', '20 coins do not become a life'),
  'coin-life-early': broken('coinLife', 'coins become a life before the 20th', symptomOf('coin-count')),
  'mushroom-power': broken('mushroom', 'a mushroom does not add one power level'),
  'power-over': broken('topPower', 'his power goes above PL2'),
  'enemy-damage': broken('enemyLoss', 'losing to an enemy does not cost one power level'),
  'enemy-death': broken('death', 'losing at PL0 does not cost one life'),
  'boss-damage': broken('bossLoss', 'losing to the boss does not cost two power levels, or below PL2 a life'),
  'power-after-death': broken('death', 'he does not go on at PL0 after losing a life'),
  'coins-lost': broken('steady', 'he loses his coins with a life'),
  'level-resets-power': broken('steady', 'his power is reset on a new level', symptomOf('power-change')),
  'level-resets-coins': broken('steady', 'his coins are reset on a new level', symptomOf('coins-change')),
  'level-resets-lives': broken('steady', 'his lives change on a new level', symptomOf('lives-change')),
  'unread-power-drop': unread(
    'bossLoss',
    'his power drops at a boss that he beats',
    symptomOf('losses-unlogged', 'level-resets-power'),
  ),
  'power-change': broken('steady', 'his power changes without cause', vague),
  'lives-change': broken('steady', 'his lives change without cause', vague),
  'coins-change': broken('steady', 'his coins change without cause', vague),

  'seven-no-life': broken('seven', 'the seventh enemy earns no life'),
  'seven-early': broken('seven', 'a win earns a life that is not due'),
  'seven-survives-death': broken('seven', 'the count of seven survives a death'),
  'seven-restarts-on-level': broken('seven', 'the count of seven restarts on a new level'),
  'seven-restarts-on-loss': broken('seven', 'the count of seven restarts at any lost fight'),
  'seven-never-restarts': broken('seven', 'every win after the seventh earns a life'),

  'boss-no-exit': broken('bossWin', 'he is still on the level after beating its boss', { shakes: true }),
  'pipe-no-exit': broken('warp', 'he is still on the level after warping', { shakes: true }),
  'boss-skips': broken('bossWin', 'a beaten boss does not lead to the next level', {
    shakes: true,
    yieldsTo: ['pipe-skips'],
  }),
  'pipe-skips': broken('warp', 'a pipe does not lead to the next level', { shakes: true }),
  'level-jump': broken('warp', 'he changes level without a pipe or a beaten boss', puzzling),
  'wrong-level': broken('parts', 'the level printed is not the one he is on', symptomOf('pipe-skips', 'boss-skips')),

  'no-grids': missing('grids', 'no grid is printed after the moves'),
  'no-grid': missing('grids', 'a move lacks its grid'),
  'every-level': broken('grids', 'every level is printed after each move, not just his own'),
  'no-hero': broken('grids', 'a grid has no H', symptomOf('strange-cell')),
  'hero-trail': broken('grids', 'a grid shows H more than once'),
  'hero-misplaced': broken('grids', 'H is not where he is', { ...puzzling, yieldsTo: ASTRAY }),
  'grid-change': broken('grids', 'a cell changes without cause', { ...vague, yieldsTo: ['wrong-action', ...ASTRAY] }),
  'other-grid': broken('grids', 'a grid is not the level that he is on', { shakes: true, yieldsTo: ASTRAY }),

  'moves-after-win': broken('ending', 'the moves go on after the last boss is beaten'),
  'moves-after-death': broken('ending', 'he plays on with no lives left'),
  'ends-early': broken('ending', 'the game ends too soon'),
  'wrong-result': broken('ending', 'the ending gives the wrong result'),
  'false-ending': broken('ending', 'the game is declared over, but goes on'),
  'cut-short': missing('ending', 'the log stops with the game still going'),
  'no-ending': missing('ending', 'the log has no ending'),
  'no-result': missing('ending', 'the ending does not say whether he won or lost'),
  'no-total': missing('total', 'the ending does not give the number of moves'),
  'wrong-total': broken('total', 'the total is not the number of moves', symptomOf('move-unlogged', 'losses-unlogged')),
  'unread-result': unread('ending', 'the result cannot be read'),
  'unread-total': unread('total', 'the total cannot be read'),
} as const satisfies Record<string, Cause>;

export type CauseId = keyof typeof CAUSES;

/** Whether a problem is explained by another that was found. */
export function isSymptom(cause: string, isFound: (other: CauseId) => boolean): boolean {
  const { yieldsTo = [] }: Partial<Cause> = CAUSES[cause as CauseId] ?? {};
  return yieldsTo.some((other) => isFound(other as CauseId));
}
