import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Jimp } from 'jimp';
import { PNG } from 'pngjs';
import { compare, mazer, report } from '../measure.js';

const SIDE = 5000;
/** Its one frame claims far more pixels than the picture has, and the decoder would work on it for ever. */
const ENDLESS_GIF = 'GIF89a\x02\0\x02\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\0\xf0\0\xf0\0\x02\x02\x44\x01\0;';

/** Whether each cell of a square maze is wall. Each room opens up or to the left, so no digging is needed. */
function wallsOf(side) {
  const opensUp = (row, column) => column === 1 || (row > 1 && Math.imul(row * 7919 + column, 2654435761) > 0);
  return (row, column) => {
    if (row === 0 || column === 0 || row >= side - 1 || column >= side - 1) return true;
    if (row % 2 === column % 2) return row % 2 === 0;
    return row % 2 === 0 ? !opensUp(row + 1, column) : opensUp(row, column + 1);
  };
}

function picture(isWall, options) {
  const pixels = new Uint32Array(SIDE * SIDE);
  for (let at = 0; at < pixels.length; at++)
    pixels[at] = isWall(Math.floor(at / SIDE), at % SIDE) ? 0xff000000 : 0xffffffff;
  return PNG.sync.write({ width: SIDE, height: SIDE, data: Buffer.from(pixels.buffer) }, { filterType: 4, ...options });
}

export async function imports({ folder, rounds }) {
  const [small, text] = [wallsOf(21), wallsOf(1021)];
  const thinCell = (pixel) => 2 * Math.floor(pixel / 499) + Number(pixel % 499 >= 3);
  const rows = Array.from({ length: 1021 }, (_, row) =>
    Array.from({ length: 1021 }, (_, column) => (text(row, column) ? '#' : ' ')).join(''),
  );
  const thin = picture((y, x) => small(thinCell(y), thinCell(x)));
  const files = [
    ['1 MB of text, cropped', rows.join('\n')],
    ['1 MB of levels', '#####\n#@$.#\n#####\n\n'.repeat(55_000)],
    ['1 MB of prose, then a maze', `${'No maze is in this line at all.\n'.repeat(32_000)}#####\n#S E#\n#####\n`],
    ['25M pixels, thin walls', thin],
    ['12M pixels, JPEG', await (await Jimp.read(thin)).scale(0.7).getBuffer('image/jpeg', { quality: 80 })],
    [
      'the largest map',
      rows
        .slice(0, 199)
        .map((row) => row.slice(0, 399))
        .join('\n'),
      '',
    ],
    ['25M pixels, one a cell', picture(wallsOf(SIDE - 1), { colorType: 0 })],
  ];
  for (const [work, content, flag = ' --crop'] of files) {
    writeFileSync(join(folder, 'maze'), content);
    const [{ seconds, megabytes }] = compare(rounds, () => mazer(`map import maze map.txt --force${flag}`, folder));
    report(`import, ${work}`, `${Math.round(megabytes)} MB`, '', {
      judged: seconds,
      unit: ' s',
      must: work.includes('pixels') ? 5 : 2,
      higherIsBetter: false,
    });
  }
  writeFileSync(join(folder, 'maze'), ENDLESS_GIF, 'latin1');
  const [{ seconds }] = compare(rounds, () => mazer('map import maze map.txt --force', folder, 1));
  report('import, an endless GIF is refused', '', '', { judged: seconds, unit: ' s', must: 6 });
}
