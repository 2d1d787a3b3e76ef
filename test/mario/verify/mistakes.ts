const BAD_STEP = 'wrong-way wrong-wrap jump no-step stay-but-moves';

/**
 * Mistakes that such programs make. Each has the cause that names it, then any others that are just as true of the
 * lines that it gives, and then its rules and its style.
 */
export const MISTAKES = [
  ['start-power', { startPower: 1 }],
  ['start-lives', { extraLives: 1 }],
  ['seven-no-life', { winsForLife: 99 }],
  ['seven-early', { winsForLife: 3 }],
  ['seven-early', { winsSurviveDeath: true }],
  ['seven-no-life seven-early', { winsRestartOnLevel: true }],
  ['seven-no-life seven-early', { winsRestartOnLoss: true }],
  ['seven-early', { winsNeverRestart: true }],
  ['coin-life', { coinsForLife: 999 }],
  ['coin-life-early coin-count', { coinsForLife: 10 }],
  ['coin-count', { coinValue: 0 }],
  ['mushroom-power', { mushroomValue: 2 }],
  ['power-over', { topPower: 99 }],
  ['enemy-damage', { enemyDamage: 0 }],
  ['enemy-damage', { enemyDamage: 2 }],
  ['boss-damage', { bossDamage: 1 }],
  ['enemy-death boss-damage enemy-damage refight', { deathIsFree: true }],
  ['power-after-death', { powerAfterDeath: 1 }],
  ['coins-lost', { losesCoins: true }],
  ['coin-returns', { keeps: 'c' }],
  ['mushroom-returns', { keeps: 'm' }],
  ['enemy-returns', { keeps: 'gk' }],
  ['enemy-vanishes', { wipes: 'gk', movesOnAfterDeath: true }],
  ['landing-wiped grid-change', { wipesLanding: true }],
  ['level-resets-power', { resetsOnLevel: 'power' }],
  ['level-resets-coins', { resetsOnLevel: 'coins' }],
  ['acts-ahead wrong-action landing-wiped', { stepsFirst: true, movesOnAfterDeath: true, bossAttempts: 'shared' }],
  ['no-wrap', { edge: 'stop' }],
  ['wrong-wrap', { edge: 'bounce' }],
  ['jump wrong-wrap', { stride: 2 }],
  ['wrong-way wrong-wrap', { drawsWayTwice: true }],
  ['respawn leaves-boss stay-but-moves', { respawns: true }],
  ['leaves-boss', { leavesBoss: true }],
  ['refight', { refights: true }],
  ['refight', { refights: true, sharesRefights: true }],
  ['boss-no-exit', { deadEnds: 'b' }],
  ['pipe-no-exit', { deadEnds: 'w' }],
  ['pipe-skips', { pipeSkips: true }],
  ['moves-after-death', { lastLife: -1 }],
  ['ends-early', { lastLife: 2 }],
  ['moves-after-win', { movesAfterWin: 3 }],
  ['losses-unlogged', { bossAttempts: 'lastOnly' }],
  ['counts-before lives-before coins-before', {}, { countsBefore: true }],
  ['power-after', {}, { powerAfter: true }],
  [`direction-of-arrival ${BAD_STEP}`, {}, { wayOfArrival: true }],
  [`position-after direction-of-arrival wrong-action ${BAD_STEP}`, {}, { placeAfter: true }],
  ['names-arrival', {}, { namesArrival: true }],
  ['hero-trail', {}, { heroTrail: true }],
  ['wrong-total', {}, { totalOff: 1000 }],
].map(([causes, rules, style = {}]) => ({ causes: causes.split(' '), rules, style }));

/** Two of these together make a game that is neither's, and so do two values for one switch. */
const SHIFTS = ['stepsFirst', 'wayOfArrival', 'placeAfter'];

export function canCoexist(mistakes) {
  const switches = mistakes.flatMap(({ rules, style }) => Object.keys({ ...rules, ...style }));
  return new Set(switches).size === switches.length && SHIFTS.filter((name) => switches.includes(name)).length < 2;
}
