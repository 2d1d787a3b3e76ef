import fc from 'fast-check';
import { Random } from '../../../src/core/random';
import { PREAMBLES, REMARKS, UNKNOWN_VERBS } from './remarks';
import { FOES, WORDINGS } from './wordings';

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
  /** Some of `REMARKS`, and the chance of each after a move; one of `PREAMBLES`; the chance of an unknown verb. */
  remarks: [],
  remarkChance: 0,
  preamble: undefined,
  verbChance: 0,

  // Mistakes.
  countsBefore: false,
  powerAfter: false,
  wayOfArrival: false,
  placeAfter: false,
  namesArrival: false,
  heroTrail: false,
  totalOff: 0,
};

const wordingChoices = Object.entries(WORDINGS).map(([part, list]) => [part, fc.nat(list.length - 1)]);

export const anyStyle = fc.record({
  words: fc.record(Object.fromEntries(wordingChoices)),
  order: fc.oneof(fc.constant(PARTS), fc.shuffledSubarray(PARTS, { minLength: PARTS.length })),
  separator: fc.constantFrom(' | ', '. ', ', ', '; ', '\t', ' - ', '\n', '\n', '.\n\n'),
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

export const anyChatter = fc.record({
  remarks: fc.shuffledSubarray(REMARKS, { minLength: 1, maxLength: 4 }),
  remarkChance: fc.constantFrom(0.05, 0.3, 1),
  preamble: fc.constantFrom(undefined, ...PREAMBLES),
  verbChance: fc.constantFrom(0, 0.3, 1),
});

export function write(game, changes = {}) {
  const style = { ...STYLE, ...changes };
  const random = new Random('writer');
  const say = (part, ...values) => WORDINGS[part][style.words[part]](...values);
  const trail = [];
  const draw = (grid, hero = []) => {
    if (hero.length > 0) trail.splice(style.heroTrail ? 1 : 0, 2, hero);
    const isHero = (row, column) => hero.length > 0 && trail.some((at) => at[0] === row && at[1] === column);
    const rows = grid.map((cells, row) => cells.map((cell, column) => (isHero(row, column) ? 'H' : cell)));
    return [...rows.map((cells) => cells.join(style.cellGap)), style.rule];
  };
  const tell = (deed) =>
    deed.cell in FOES && random.chance(style.verbChance)
      ? UNKNOWN_VERBS[random.below(UNKNOWN_VERBS.length)](FOES[deed.cell], deed.won)
      : say('action', deed);

  const lines = [];
  game.opening.forEach((level, index) => {
    if (style.opening) lines.push(...(style.headings ? [`Level ${index + style.firstLevel}:`] : []), ...draw(level));
  });
  if (style.preamble) lines.splice(style.headings ? 0 : lines.length, 0, style.preamble(game.opening));
  game.moves.forEach((move, index) => {
    const last = game.moves[index - 1];
    const isArrival = style.namesArrival && move.nextLevel !== move.level;
    const pair = (style.placeAfter || isArrival ? move.nextPlace : move.place).map((at) => at + style.firstIndex);
    const counts = style.countsBefore ? move.before : move.after;
    const parts = {
      level: say('level', (isArrival ? move.nextLevel : move.level) + style.firstLevel),
      place: say('place', ...(style.columnFirst ? pair.reverse() : pair)),
      power: say('power', (style.powerAfter ? move.after : move.before).power),
      action: move.deeds.map(tell).join(style.separator.includes('\n') ? '\n' : '. '),
      lives: say('lives', counts.lives),
      coins: say('coins', counts.coins),
      way: say('way', style.wayOfArrival ? (last?.level === move.level ? last.way : 'stay') : move.way),
    };
    const grid = style.heroAhead ? draw(move.nextGrid, move.nextPlace) : draw(move.grid, move.place);
    if (style.grids === 'before') lines.push(...grid);
    lines.push(style.order.map((part) => parts[part]).join(style.separator));
    if (style.grids === 'after') lines.push(...grid);
    for (const remark of style.remarks) if (random.chance(style.remarkChance)) lines.push(remark(move, index));
  });
  const total = (style.countsSteps ? game.steps : game.moves.length) + style.totalOff;
  return `${[...lines, say('ending', game.won, total)].join('\n')}\n`;
}
