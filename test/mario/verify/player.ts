import { Random } from '../../../src/core/random';

/** A plain Mario program, such as a student would write, with a switch for each open point and for some mistakes. */
export const RULES = {
  movesOnAfterDeath: false,
  /** `separate`, `shared` or `lastOnly`. */
  bossAttempts: 'separate',
  sharesRefights: false,
  bossesCount: false,
  drawsIdleDirection: false,
  // Mistakes.
  chances: { g: 0.8, k: 0.65, b: 0.5 },
  ways: ['up', 'down', 'left', 'right'],
  winsForLife: 7,
  coinsForLife: 20,
  bossDamage: 2,
  topPower: 2,
  keepsCoinCells: false,
  keepsPowerOnNewLevel: true,
  stepsFirst: false,
};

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

/** Plays one game. A rule that is a function is asked anew each time, which makes a program that wavers. */
export function play(world, seed, changes = {}) {
  const rules = { ...RULES, ...changes };
  const rule = (name) => (typeof rules[name] === 'function' ? rules[name]() : rules[name]);
  const random = new Random(`player ${seed}`);
  const levels = Array.from({ length: world.levels }, (_, index) => makeLevel(world, index < world.levels - 1, random));
  const game = { opening: levels.map(copy), moves: [], won: false, steps: 0 };
  const anywhere = () => [random.below(world.size), random.below(world.size)];
  const stepped = (from, way) => from.map((index, axis) => (index + STEPS[way][axis] + world.size) % world.size);
  const mario = { power: 0, lives: world.lives, coins: 0, wins: 0 };

  function fight(foe) {
    const won = random.chance(rules.chances[foe]);
    const damage = foe === 'b' ? rules.bossDamage : 1;
    const died = !won && mario.power < damage;
    if (died) Object.assign(mario, { power: 0, lives: mario.lives - 1, wins: 0 });
    else if (!won) mario.power -= damage;
    else if ((foe !== 'b' || rule('bossesCount')) && ++mario.wins === rules.winsForLife) {
      Object.assign(mario, { lives: mario.lives + 1, wins: 0 });
    }
    return { cell: foe, won, died };
  }

  function interact(cell) {
    if (cell === 'm') mario.power = Math.min(rules.topPower, mario.power + 1);
    if (cell === 'c' && ++mario.coins === rules.coinsForLife)
      Object.assign(mario, { coins: 0, lives: mario.lives + 1 });
    if (!'gkb'.includes(cell)) return [{ cell }];
    const attempts = cell === 'b' ? rule('bossAttempts') : 'separate';
    const repeats = ({ won, died }) =>
      !won && mario.lives > 0 && (cell === 'b' ? attempts !== 'separate' : died && rules.sharesRefights);
    const deeds = [fight(cell)];
    while (repeats(deeds.at(-1))) deeds.push(fight(cell));
    return attempts === 'lastOnly' ? deeds.slice(-1) : deeds;
  }

  for (let level = 0, place = anywhere(); mario.lives > 0 && !game.won; ) {
    const drawn = rules.ways[random.below(rules.ways.length)];
    const [row, column] = rules.stepsFirst ? stepped(place, drawn) : place;
    const { power } = mario;
    const deeds = interact(levels[level][row][column]);
    const { cell, won, died } = deeds.at(-1);
    if (won || cell === 'm' || (cell === 'c' && !rules.keepsCoinCells)) levels[level][row][column] = 'x';
    const leaves = cell === 'w' || (cell === 'b' && won);
    game.won = leaves && level === world.levels - 1;
    const isDone = leaves || mario.lives === 0;
    const stays = isDone || cell === 'b' || (died && !rule('movesOnAfterDeath'));
    const way = !stays || rules.stepsFirst || (isDone && rules.drawsIdleDirection) ? drawn : 'stay';
    const move = { level, place, deeds, way, ...mario, power, grid: copy(levels[level]) };
    if (!stays) game.steps++;
    if (leaves && !game.won) {
      level++;
      place = anywhere();
      if (!rules.keepsPowerOnNewLevel) mario.power = 0;
    } else if (!isDone) place = stepped(place, way);
    game.moves.push({ ...move, nextPlace: place, nextGrid: copy(levels[level]) });
  }
  return game;
}
