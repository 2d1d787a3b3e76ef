import fc from 'fast-check';
import { WORDINGS } from './wordings';

const PARTS = ['level', 'place', 'power', 'action', 'lives', 'coins', 'way'];

/** How a log is written out. Each switch is independent of the others. */
export const STYLE = {
  words: { level: 1, place: 0, power: 0, action: 0, lives: 0, coins: 0, way: 0, ending: 0 },
  order: PARTS,
  separator: ' | ',
  firstLevel: 1,
  firstIndex: 0,
  columnFirst: false,
  /** `after`, `before` or `none`. */
  grids: 'after',
  heroAhead: false,
  cellGap: '',
  rule: '',
  opening: true,
  headings: false,
  countsSteps: false,
};

const wordingChoices = Object.entries(WORDINGS).map(([part, list]) => [part, fc.nat(list.length - 1)]);

export const anyStyle = fc.record({
  words: fc.record(Object.fromEntries(wordingChoices)),
  order: fc.shuffledSubarray(PARTS, { minLength: PARTS.length }),
  separator: fc.constantFrom(' | ', '. ', ', ', '; ', '\t', ' - ', '\n', '.\n\n'),
  firstLevel: fc.nat(1),
  firstIndex: fc.nat(1),
  columnFirst: fc.boolean(),
  grids: fc.constantFrom('after', 'before', 'none'),
  heroAhead: fc.boolean(),
  cellGap: fc.constantFrom('', ' ', ' | ', ','),
  rule: fc.constantFrom('', '=======', '- - - -'),
  opening: fc.boolean(),
  headings: fc.boolean(),
  countsSteps: fc.boolean(),
});

export function write(game, changes = {}) {
  const style = { ...STYLE, ...changes };
  const say = (part, ...values) => WORDINGS[part][style.words[part]](...values);
  const draw = (grid, hero = []) => {
    const rows = grid.map((cells, row) =>
      cells.map((cell, column) => (row === hero[0] && column === hero[1] ? 'H' : cell)),
    );
    return [...rows.map((cells) => cells.join(style.cellGap)), style.rule];
  };

  const lines = style.headings ? ['*** Not so super Mario ***'] : [];
  game.opening.forEach((level, index) => {
    if (style.opening) lines.push(...(style.headings ? [`Level ${index + style.firstLevel}:`] : []), ...draw(level));
  });
  for (const move of game.moves) {
    const pair = move.place.map((index) => index + style.firstIndex);
    const parts = {
      level: say('level', move.level + style.firstLevel),
      place: say('place', ...(style.columnFirst ? pair.reverse() : pair)),
      power: say('power', move.power),
      action: move.deeds.map((deed) => say('action', deed)).join(style.separator.includes('\n') ? '\n' : '. '),
      lives: say('lives', move.lives),
      coins: say('coins', move.coins),
      way: say('way', move.way),
    };
    const grid = style.heroAhead ? draw(move.nextGrid, move.nextPlace) : draw(move.grid, move.place);
    if (style.grids === 'before') lines.push(...grid);
    lines.push(style.order.map((part) => parts[part]).join(style.separator));
    if (style.grids === 'after') lines.push(...grid);
  }
  lines.push(say('ending', game.won, style.countsSteps ? game.steps : game.moves.length));
  return `${lines.join('\n')}\n`;
}
