import { ACTION_TEXT } from '../../../src/mario/rules/action';

const another = (choices, current, pick) => {
  const others = choices.filter((choice) => choice !== current);
  return others[pick % others.length];
};
const nearby = (current, pick) => Number(current) + [1, -1, 2, -2, 3, 10][pick % 6];
const oneOf = (choices) => (current, pick) => another(choices, current, pick);

/** Every field of one of Mazer's own logs: how to find it, and how to get it wrong. */
export const FIELDS = {
  level: [/(?<=^Level )\d+/gm, nearby],
  row: [/(?<=\()\d+/g, nearby],
  column: [/\d+(?=\))/g, nearby],
  power: [/(?<=PL)\d/g, nearby],
  action: [new RegExp(ACTION_TEXT.join('|'), 'g'), oneOf([...ACTION_TEXT, 'Mario danced'])],
  lives: [/(?<=Lives )\d+/g, nearby],
  coins: [/(?<=Coins )\d+/g, nearby],
  direction: [/(?<=Next ).*/g, oneOf(['UP', 'DOWN', 'LEFT', 'RIGHT', 'STAY PUT', 'SIDEWAYS'])],
  cell: [/(?<=^[xcmgkbwH]*)[xcmgkbwH](?=[xcmgkbwH]*$)/gm, oneOf([...'xcmgkbwH?'])],
  result: [/(?<=Mario )(won|lost)(?= the game)/g, oneOf(['won', 'lost', 'left'])],
  total: [/\d+(?= moves?\.)/g, nearby],
};

/** Changes one field, below the opening levels. Gives the new log and the line that changed. */
export function corrupt(log, field, where, pick) {
  const [pattern, change] = FIELDS[field];
  const firstMove = log.indexOf('Level');
  const matches = [...log.matchAll(pattern)].filter(({ index }) => index >= firstMove);
  const { 0: found, index } = matches.at(where % matches.length);
  const before = log.slice(0, index);
  return { text: before + change(found, pick) + log.slice(index + found.length), line: before.split('\n').length };
}
