import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random';
import { Compactor } from '../../../src/ui/terminal/compactor';

const [WIDTH, HEIGHT] = [20, 6];
const PENS = ['', '1', '7', '1;7;48;5;24;38;5;84', '48;5;24;38;5;31', '48;5;233;38;5;31', '4;40;37', '44;33'];

async function looksOf(output) {
  const terminal = new xterm.Terminal({ cols: WIDTH, rows: HEIGHT, allowProposedApi: true });
  await new Promise((done) => terminal.write(`\x1b[?7l${output}`, done));
  return Array.from({ length: WIDTH * HEIGHT }, (_, index) => {
    const cell = terminal.buffer.active.getLine(Math.floor(index / WIDTH)).getCell(index % WIDTH);
    const character = cell.getChars().trim();
    const showsInk = character || cell.isInverse() || cell.isUnderline();
    return [
      character,
      cell.getBgColor(),
      showsInk && [cell.getFgColor(), cell.isBold(), cell.isInverse(), cell.isUnderline()].map(Number),
    ];
  });
}

test('shortened frames look the same as the originals', async () => {
  const random = new Random('compactor');
  const pick = (items) => items[random.below(items.length)];
  for (let trial = 0; trial < 40; trial++) {
    const compactor = new Compactor();
    let [original, shortened] = ['', ''];
    for (let frame = 0; frame < 6; frame++) {
      let output = '';
      for (let index = random.below(9); index < WIDTH * HEIGHT; index += 2 + 2 * random.below(9)) {
        const [y, x] = [Math.floor(index / WIDTH), index % WIDTH];
        const text = x === WIDTH - 1 ? 'z' : pick(['O', ' ', '  ', '·#', trial % 4 ? 'ab' : 'e\u0301.']);
        output += `\x1b[${y + 1};1H\x1b[${y + 1};${x + 1}H\x1b[${pick(PENS)}m${text}\x1b[m`;
      }
      original += output;
      shortened += compactor.shorten(output, WIDTH);
    }
    expect(await looksOf(shortened)).toEqual(await looksOf(original));
    expect(shortened.length).toBeLessThan(original.length * 0.75);
  }
});
