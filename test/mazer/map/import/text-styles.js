// Ways in which people and programs write a grid. Each takes one with any marks, and gives the file's text.

const cellwise =
  (draw, between = '') =>
  (grid) =>
    grid.map((row, y) => [...row].map((cell, x) => draw(cell, y, x, grid)).join(between)).join('\n');
const swapped = (inks, between) => cellwise((cell) => inks[cell] ?? cell, between);
const wrapped = (style, edit) => (grid) => edit(style(grid));
const eachLine = (style, edit) => wrapped(style, (text) => text.split('\n').map(edit).join('\n'));
const centred = (cell, width) => cell.padStart((width + 1) >> 1).padEnd(width);

const dashes = (post, width, bar = '|') =>
  cellwise((cell, y, x) => {
    if (x % 2 === 1) return cell === '#' ? '-'.repeat(width) : centred(cell, width);
    return cell !== '#' ? cell : y % 2 === 0 ? post : bar;
  });

/** Indexed by the walls that meet there: 1 up, 2 down, 4 left, 8 right. */
const LINES = { light: ' ╵╷│╴┘┐┤╶└┌├─┴┬┼', double: ' ║║║═╝╗╣═╚╔╠═╩╦╬', round: ' │││─╯╮┤─╰╭├─┴┬┼' };

function lineAt(lines, y, x, grid) {
  const arms = [grid[y - 1]?.[x], grid[y + 1]?.[x], grid[y][x - 1], grid[y][x + 1]];
  return lines[arms.reduce((total, cell, arm) => total + (cell === '#' ? 1 << arm : 0), 0)];
}

const boxed = (lines, width) =>
  cellwise((cell, y, x, grid) => {
    if (cell === '#') return lineAt(lines, y, x, grid).repeat(x % 2 === 1 ? width : 1);
    return x % 2 === 1 ? centred(cell, width) : cell;
  });

const underscores = (post, width) => (grid) =>
  grid
    .filter((_, y) => y % 2 === 0)
    .map((row, line) =>
      [...row]
        .map((cell, x) => {
          if (x % 2 === 1) return (cell === '#' ? '_' : ' ').repeat(width);
          if (grid[2 * line - 1]?.[x] === '#') return '|';
          return post ?? (row[x - 1] === '#' && row[x + 1] === '#' ? '_' : ' ');
        })
        .join(''),
    )
    .join('\n');

const plain = swapped({});
const DIGITS = { '#': '1', ' ': '0', S: '2', E: '3' };

/** These can show a start and a goal. */
export const MARKED_STYLES = {
  hashes: plain,
  stars: swapped({ '#': '*' }),
  crosses: swapped({ '#': 'X' }),
  'small crosses on dots': swapped({ '#': 'x', ' ': '.' }),
  'hashes on dots': swapped({ ' ': '.' }),
  'hashes on dashes': swapped({ ' ': '-' }),
  letters: swapped({ '#': 'W', ' ': 'O' }),
  'A to B': swapped({ S: 'A', E: 'B' }),
  blocks: swapped({ '#': '█' }),
  shades: swapped({ '#': '▓', ' ': '░' }),
  emoji: swapped({ '#': '⬛\ufe0f', ' ': '⬜', S: '🐭', E: '🧀' }),
  'double width': cellwise((cell) => (cell === '#' ? '██' : `${cell} `)),
  'double everything': eachLine(
    cellwise((cell) => cell + cell),
    (line) => `${line}\n${line.replace(/[SE]/g, ' ')}`,
  ),
  brackets: cellwise((cell) => (cell === '#' ? '[]' : `${cell} `)),
  spaced: swapped({}, ' '),
  'spaced on dots': swapped({ ' ': '.' }, ' '),
  '+-+': dashes('+', 1),
  '+--+': dashes('+', 2),
  '+---+': dashes('+', 3),
  'o---o': dashes('o', 3),
  '.--.': dashes('.', 2),
  'letters for bars': dashes('+', 2, 'I'),
  'no posts': dashes(' ', 3),
  'light lines': boxed(LINES.light, 3),
  'double lines': boxed(LINES.double, 2),
  'round lines': boxed(LINES.round, 1),
  digits: swapped(DIGITS),
  'spaced digits': swapped(DIGITS, ' '),
  'digits with a size': (grid) => `${grid.length} ${grid[0].length}\n${swapped(DIGITS, ' ')(grid)}\n1 1\n`,
  '0 for wall': swapped({ ...DIGITS, '#': '0', ' ': '1' }),
  'digits and letters': swapped({ '#': '1', ' ': '0' }, ','),
  semicolons: swapped(DIGITS, ';'),
  tabs: swapped(DIGITS, '\t'),
  json: (grid) => JSON.stringify(grid.map((row) => [...row].map((cell) => Number(DIGITS[cell])))),
  'indented json': (grid) =>
    JSON.stringify({ maze: grid.map((row) => [...row].map((cell) => Number(DIGITS[cell]))) }, null, 2),
  'json strings': (grid) => JSON.stringify(grid),
  python: wrapped(
    eachLine(swapped(DIGITS, ', '), (line) => `    [${line}],`),
    (text) => `maze = [\n${text}\n]\n`,
  ),
  numpy: wrapped(
    eachLine(swapped(DIGITS, '. '), (line) => ` [${line}.]`),
    (text) => `[${text.slice(1)}]`,
  ),
  'c strings': wrapped(
    eachLine(plain, (line) => `  "${line}",`),
    (text) => `const char *maze[] = {\n${text}\n};\n`,
  ),
  'c characters': eachLine(
    cellwise((cell) => `'${cell}'`, ','),
    (line) => `{${line}},`,
  ),
  titled: wrapped(plain, (text) => `My first maze\n=============\n${text}\nS = start, E = exit, # = wall\n`),
  'a legend beside it': eachLine(
    swapped({ S: 'K', E: 'Q' }),
    (line, y) => line + (['', '    K = start', '    Q = exit', '    # = wall'][y] ?? ''),
  ),
  markdown: wrapped(
    eachLine(plain, (line) => `    ${line}`),
    (text) => `# Maze\n\nFind the way out.\n\n\`\`\`\n${text}\n\`\`\`\n`,
  ),
  'first indent lost': wrapped(
    eachLine(plain, (line) => `    ${line}`),
    (text) => text.trimStart(),
  ),
  numbered: (grid) =>
    `   ${[...grid[0]].map((_, x) => x % 10).join('')}\n${grid.map((row, y) => `${`${y}`.padStart(2)} ${row}`).join('\n')}`,
  'double spaced': wrapped(plain, (text) => text.replaceAll('\n', '\n\n')),
  'colour codes': swapped({ '#': '\x1b[34m#\x1b[0m' }),
};

/** These have no room for marks. */
export const BARE_STYLES = {
  '_|': underscores(undefined, 1),
  'half blocks': (grid) =>
    cellwise((cell, y, x) => ' ▀▄█'[(cell === '#') + 2 * (grid[2 * y + 1]?.[x] === '#')])(
      grid.filter((_, y) => y % 2 === 0),
    ),
  '_ _|': underscores(' ', 1),
  '._.': underscores('.', 1),
  '__|': underscores(undefined, 2),
  'compact lines': (grid) =>
    boxed(
      LINES.light,
      1,
    )(grid)
      .split('\n')
      .filter((_, y) => y % 2 === 0)
      .join('\n'),
};
