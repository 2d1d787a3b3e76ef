/** What programs print besides the moves. None of it is an event, however much it sounds like one. */

const count = (grid, cell) => grid.flat().filter((one) => one === cell).length;
const placeOf = (grid, cell) => {
  const index = grid.flat().indexOf(cell);
  return `(${Math.floor(index / grid.length)}, ${index % grid.length})`;
};

/** Each is given the move that has just been played, and its number. */
export const REMARKS = [
  ({ grid }) => `Goombas: ${count(grid, 'g')}\nKoopas: ${count(grid, 'k')}\nCoins: ${count(grid, 'c')}`,
  ({ grid }) => `${count(grid, 'c')} coins remain on this level`,
  ({ grid }) => `Mushroom count: ${count(grid, 'm')}`,
  ({ grid }) => `The boss is at ${placeOf(grid, 'b')}`,
  ({ grid }) => `DEBUG boss ${placeOf(grid, 'b')}`,
  ({ after }) => `Enemies defeated: ${after.wins}`,
  ({ after }) => `Mario has defeated ${after.wins} enemies on this life`,
  ({ after }) => `Win streak is now ${after.wins}`,
  ({ after }) => `${20 - after.coins} more coins until an extra life`,
  ({ after }) => `Mario now has ${after.lives} lives!`,
  ({ after }) => `Power level is now ${after.power}`,
  ({ nextLevel }) => `--- Level ${nextLevel + 1} ---`,
  ({ nextPlace }) => `He is headed for (${nextPlace})`,
  (_, index) => `Turn ${index + 2}`,
  (_, index) => `Moves so far: ${index + 1}`,
  (_, index) => `rand() gave ${(index * 7919) % 100}`,
  () => 'Mario must defeat Bowser to save the princess',
  () => 'Bowser is waiting...',
  () => 'Watch out for that Koopa',
  () => 'A Goomba growls in the distance',
  () => 'Victory feels close',
  () => 'All is not lost',
  () => 'Nothing can stop him',
  () => 'Mario dreams of a mushroom',
  () => 'Mario looks left',
  () => 'Keep it up!',
  () => "It's-a me, Mario!",
  () => 'Where is that warp pipe?',
];

/** Each is given the opening levels. */
export const PREAMBLES = [
  () => '*** Not so super Mario ***',
  () => 'Defeat Bowser and save the princess to win the game!',
  (levels) => `Levels: ${levels.length}\nGrid size: ${levels[0].length}\nLives: 3\nCoins: 20\nGoombas: 20`,
  (levels) => levels.map((grid) => `Putting Bowser at ${placeOf(grid, 'b')}`).join('\n'),
  (levels) => levels.map((grid, index) => `Level ${index + 1}: boss ${placeOf(grid, 'b')}`).join('\n'),
  () => 'Key: c = coin, m = mushroom, g = Goomba, k = Koopa, b = boss, w = warp pipe',
  ([grid]) =>
    `A word first: ${count(grid, 'k')} Koopa and ${count(grid, 'c')} coin lie about, and Bowser lurks at ${placeOf(grid, 'b')}.`,
  () => 'Away he goes from (1,1), to beat the boss!',
  () => 'Mario enters the world with 3 lives and 0 coins',
];

/** Ways to say who won that the verifier does not know. */
export const UNKNOWN_VERBS = [
  (foe, won) => `Mario ${won ? 'toppled' : 'cowered before'} the ${foe}`,
  (foe, won) => `The ${foe} ${won ? 'is history' : 'got the better of him'}`,
  (foe) => `Mario tangled with a ${foe} and survived`,
];
