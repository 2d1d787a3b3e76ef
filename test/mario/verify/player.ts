import fc from 'fast-check';
import { Random } from '../../../src/core/random';

/** A plain Mario program, such as a student would write, with a switch for each open point and for many mistakes. */
export const RULES = {
  movesOnAfterDeath: false,
  /** `separate`, `shared` or `lastOnly`. */
  bossAttempts: 'separate',
  sharesRefights: false,
  bossesCount: false,
  drawsIdleDirection: false,
  mostMoves: 1500,

  // Mistakes.
  chances: { g: 0.8, k: 0.65, b: 0.5 },
  chanceByPower: 0,
  ways: ['up', 'down', 'left', 'right'],
  /** When he lands in the corner or keeps his position: `start`, `w` or `b`. */
  cornerAfter: '',
  keepsPlaceAfter: '',
  startPower: 0,
  extraLives: 0,
  winsForLife: 7,
  winsSurviveDeath: false,
  winsRestartOnLevel: false,
  winsRestartOnLoss: false,
  winsNeverRestart: false,
  coinsForLife: 20,
  coinValue: 1,
  mushroomValue: 1,
  enemyDamage: 1,
  bossDamage: 2,
  topPower: 2,
  deathIsFree: false,
  powerAfterDeath: 0,
  losesCoins: false,
  /** The cells that he fails to clear, and those that he clears even when he loses. */
  keeps: '',
  wipes: '',
  wipesLanding: false,
  resetsOnLevel: '',
  stepsFirst: false,
  /** `wrap`, `stop` or `bounce`. */
  edge: 'wrap',
  stride: 1,
  drawsWayTwice: false,
  respawns: false,
  leavesBoss: false,
  refights: false,
  deadEnds: '',
  pipeSkips: false,
  lastLife: 0,
  movesAfterWin: 0,
};

export const anyReadings = fc.record({
  movesOnAfterDeath: fc.boolean(),
  bossAttempts: fc.constantFrom('separate', 'shared'),
  sharesRefights: fc.boolean(),
  bossesCount: fc.boolean(),
  drawsIdleDirection: fc.boolean(),
});

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1], stay: [0, 0] };
const copy = (level) => level.map((row) => [...row]);

function makeLevel(world, withPipe, random) {
  const { size, coins, nothing, goombas, koopas, mushrooms } = world;
  const bag =
    'c'.repeat(coins) + 'x'.repeat(nothing) + 'g'.repeat(goombas) + 'k'.repeat(koopas) + 'm'.repeat(mushrooms);
  const cells = Array.from({ length: size * size }, () => bag[random.below(100)]);
  const boss = random.below(cells.length);
  cells[boss] = 'b';
  if (withPipe) cells[(boss + 1 + random.below(cells.length - 1)) % cells.length] = 'w';
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

function makeMario(world, rules, rule, random) {
  const mario = { power: rules.startPower, lives: world.lives + rules.extraLives, coins: 0, wins: 0 };

  function die() {
    Object.assign(mario, { power: rules.powerAfterDeath, lives: mario.lives - Number(!rules.deathIsFree) });
    if (!rules.winsSurviveDeath) mario.wins = 0;
    if (rules.losesCoins) mario.coins = 0;
  }

  function fight(foe) {
    const won = random.chance(rules.chances[foe] + (mario.power - 1) * rules.chanceByPower);
    const damage = foe === 'b' ? rules.bossDamage : rules.enemyDamage;
    const died = !won && mario.power < Math.max(damage, 1);
    if (!won && rules.winsRestartOnLoss) mario.wins = 0;
    if (died) die();
    else if (!won) mario.power -= damage;
    else if ((foe !== 'b' || rule('bossesCount')) && ++mario.wins >= rules.winsForLife) {
      Object.assign(mario, { lives: mario.lives + 1, wins: rules.winsNeverRestart ? mario.wins : 0 });
    }
    return { cell: foe, won, died };
  }

  function interact(cell) {
    if (cell === 'm') mario.power = Math.min(rules.topPower, mario.power + rules.mushroomValue);
    if (cell === 'c') mario.coins += rules.coinValue;
    if (mario.coins >= rules.coinsForLife) Object.assign(mario, { coins: 0, lives: mario.lives + 1 });
    if (!'gkb'.includes(cell)) return [{ cell }];
    const attempts = cell === 'b' ? rules.bossAttempts : 'separate';
    const repeats = ({ won, died }) =>
      !won &&
      mario.lives > rules.lastLife &&
      (cell === 'b' ? attempts !== 'separate' : (died || rules.refights) && rules.sharesRefights);
    const deeds = [fight(cell)];
    while (repeats(deeds.at(-1))) deeds.push(fight(cell));
    return attempts === 'lastOnly' ? deeds.slice(-1) : deeds;
  }

  return { mario, interact };
}

/** Plays one game. A rule that is a function is asked anew each time, which makes a program that wavers. */
export function play(world, seed, changes = {}) {
  const rules = { ...RULES, ...changes };
  const rule = (name) => (typeof rules[name] === 'function' ? rules[name]() : rules[name]);
  const { size } = world;
  const random = new Random(`player ${seed}`);
  const levels = Array.from({ length: world.levels }, (_, index) => makeLevel(world, index < world.levels - 1, random));
  const game = { opening: levels.map(copy), moves: [], won: false, steps: 0 };
  const { mario, interact } = makeMario(world, rules, rule, random);
  const anyWay = () => rules.ways[random.below(rules.ways.length)];
  const anywhere = () => [random.below(size), random.below(size)];
  const along = (index, by) => {
    if (rules.edge === 'wrap' || (index + by >= 0 && index + by < size)) return (index + by + size) % size;
    return rules.edge === 'stop' ? index : index - by;
  };
  const stepped = (from, way) => from.map((index, axis) => along(index, STEPS[way][axis] * rules.stride));

  let level = 0;
  let place = [0, 0];
  function land(after) {
    place = rules.cornerAfter === after ? [0, 0] : rules.keepsPlaceAfter === after ? place : anywhere();
    const [row, column] = place;
    if (rules.wipesLanding && !'bw'.includes(levels[level][row][column])) levels[level][row][column] = 'x';
  }
  land('start');

  for (let extra = rules.movesAfterWin; mario.lives > rules.lastLife && (!game.won || extra-- > 0); ) {
    if (game.moves.length === rules.mostMoves) return { ...game, isCut: true };
    const drawn = anyWay();
    const [row, column] = rules.stepsFirst ? stepped(place, drawn) : place;
    const before = { ...mario };
    const deeds = interact(levels[level][row][column]);
    const { cell, won, died } = deeds.at(-1);
    const isCleared = won || cell === 'm' || cell === 'c' || rules.wipes.includes(cell);
    if (isCleared && !rules.keeps.includes(cell)) levels[level][row][column] = 'x';
    const isLast = level === world.levels - 1;
    const leaves = (cell === 'w' || (cell === 'b' && won)) && (isLast || !rules.deadEnds.includes(cell));
    game.won ||= leaves && isLast;
    const isDone = leaves || mario.lives <= rules.lastLife;
    const isHeld = cell === 'b' ? !rules.leavesBoss : died ? !rule('movesOnAfterDeath') : rules.refights;
    const stays = isDone || (won === false && isHeld);
    const way = !stays || rules.stepsFirst || (isDone && rules.drawsIdleDirection) ? drawn : 'stay';
    const move = { level, place, deeds, way, before, after: { ...mario }, grid: copy(levels[level]) };
    if (!stays) game.steps++;
    if (leaves && !game.won) {
      level = Math.min(level + (cell === 'w' && rules.pipeSkips ? 2 : 1), world.levels - 1);
      land(cell);
      if (rules.resetsOnLevel) mario[rules.resetsOnLevel] = 0;
      if (rules.winsRestartOnLevel) mario.wins = 0;
    } else if (died && rules.respawns && !isDone) place = anywhere();
    else if (!isDone) place = stepped(place, rules.drawsWayTwice && !stays ? anyWay() : way);
    game.moves.push({ ...move, nextLevel: level, nextPlace: place, nextGrid: copy(levels[level]) });
  }
  return game;
}
