// A whole answer to the exercise, sharing nothing with Mazer. Run as: node reference.cjs WORLD LOG
const WAYS = [
  ['UP', -1, 0],
  ['DOWN', 1, 0],
  ['LEFT', 0, -1],
  ['RIGHT', 0, 1],
];

function play([levels, size, startingLives, ...shares], random) {
  const below = (bound) => Math.floor(random() * bound);
  const anywhere = () => [below(size), below(size)];
  const picture = (grid) => `${grid.map((cells) => cells.join(' ')).join('\n')}\n`;
  const bag = [...'cxgkm'].map((cell, index) => cell.repeat(shares[index])).join('');

  const world = Array.from({ length: levels }, (_, index) => {
    const grid = Array.from({ length: size }, () => Array.from({ length: size }, () => bag[below(100)]));
    for (const special of index < levels - 1 ? 'bw' : 'b') {
      let [y, x] = anywhere();
      while ('bw'.includes(grid[y][x])) [y, x] = anywhere();
      grid[y][x] = special;
    }
    return grid;
  });
  const log = world.map(picture);

  let [level, lives, power, coins, wins, moves] = [0, startingLives, 0, 0, 0, 0];
  let [row, column] = anywhere();
  let ending;

  /** Tells whether he kept his life. */
  function hurt(damage) {
    if (power >= damage) {
      power -= damage;
      return true;
    }
    lives--;
    power = 0;
    wins = 0;
    if (lives === 0) ending = 'lost';
    return false;
  }

  /** Gives what he did, and what he does next. */
  function act(cells) {
    const cell = cells[column];
    if (cell === 'w') return ['Mario warped', 'leave'];
    if (cell === 'c') {
      cells[column] = 'x';
      coins += 1;
      if (coins === 20) [coins, lives] = [0, lives + 1];
      return ['Mario collected a coin', 'walk'];
    }
    if (cell === 'm') {
      cells[column] = 'x';
      power = Math.min(power + 1, 2);
      return ['Mario ate a mushroom', 'walk'];
    }
    if (cell === 'x') return ['The position is empty', 'walk'];
    if (cell === 'b') {
      if (random() >= 0.5) {
        hurt(2);
        return ['Mario fought the level boss and lost', 'stay'];
      }
      cells[column] = 'x';
      if (level === levels - 1) ending = 'won';
      return ['Mario fought the level boss and won', 'leave'];
    }
    const [name, chance] = cell === 'g' ? ['Goomba', 0.8] : ['Koopa', 0.65];
    if (random() >= chance) return [`Mario fought a ${name} and lost`, hurt(1) ? 'walk' : 'stay'];
    cells[column] = 'x';
    if (++wins === 7) [wins, lives] = [0, lives + 1];
    return [`Mario fought a ${name} and won`, 'walk'];
  }

  while (!ending) {
    const powerBefore = power;
    const [deed, next] = act(world[level][row]);
    const [way, down, right] = next === 'walk' ? WAYS[below(4)] : ['STAY PUT', 0, 0];
    const place = `Level: ${level + 1}. Mario is at position: (${row}, ${column}).`;
    const after = `Mario has ${lives} lives left. Mario has ${coins} coins.`;
    log.push(`${place} Mario is at power level ${powerBefore}. ${deed}. ${after} Mario will move ${way}.`);
    log.push(picture(world[level].map((cells, y) => (y === row ? cells.with(column, 'H') : cells))));
    moves++;
    [row, column] = [(row + down + size) % size, (column + right + size) % size];
    if (next === 'leave' && !ending) {
      level++;
      [row, column] = anywhere();
    }
  }
  log.push(`Mario ${ending} the game after ${moves} moves.\n`);
  return log.join('\n');
}

module.exports = play;

if (require.main === module) {
  const { readFileSync, writeFileSync } = require('node:fs');
  const [worldFile, logFile] = process.argv.slice(2);
  writeFileSync(logFile, play(readFileSync(worldFile, 'utf8').trim().split('\n').map(Number), Math.random));
}
