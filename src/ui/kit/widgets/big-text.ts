import type { Canvas } from '../canvas';
import type { Style } from '../style';

/** Five rows of pixels for each character that a title needs. */
const FONT: Readonly<Record<string, string>> = {
  A: '.##. #..# #### #..# #..#',
  B: '###. #..# ###. #..# ###.',
  C: '.### #... #... #... .###',
  D: '###. #..# #..# #..# ###.',
  E: '#### #... ###. #... ####',
  F: '#### #... ###. #... #...',
  G: '.### #... #.## #..# .###',
  H: '#..# #..# #### #..# #..#',
  I: '### .#. .#. .#. ###',
  J: '...# ...# ...# #..# .##.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#... #... #... #... ####',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '###. #..# ###. #... #...',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '###. #..# ###. #.#. #..#',
  S: '.### #... .##. ...# ###.',
  T: '##### ..#.. ..#.. ..#.. ..#..',
  U: '#..# #..# #..# #..# .##.',
  V: '#...# #...# #...# .#.#. ..#..',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#...# .#.#. ..#.. .#.#. #...#',
  Y: '#...# .#.#. ..#.. ..#.. ..#..',
  Z: '##### ...#. ..#.. .#... #####',
  0: '### #.# #.# #.# ###',
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# ..# ..#',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  '.': '. . . . #',
  '+': '... .#. ### .#. ...',
  '-': '... ... ### ... ...',
  ':': '. # . # .',
  '!': '# # # . #',
  '%': '##...#. ##..#.. ...#... ..#..## .#...##',
  ' ': '. . . . .',
};

/** The text as five rows, with `#` for each pixel. */
export function pixelRows(text: string): string[] {
  const letters = [...text].map((character) => FONT[character].split(' '));
  return [0, 1, 2, 3, 4].map((row) => letters.map((letter) => letter[row]).join('.'));
}

/** The character for two pixels, one above the other. */
export const halfBlock = (upper: boolean, lower: boolean): string => ' ▄▀█'[2 * Number(upper) + Number(lower)];

/** Three rows high and centred. Where there are no block characters it is plain text, which stays legible. */
export function drawBigText(canvas: Canvas, y: number, text: string, style: Style): void {
  if (!canvas.theme.hasBlocks) {
    canvas.centred(y + 1, [`*  ${[...text].join(' ')}  *`, style]);
    return;
  }
  const rows = pixelRows(text);
  for (let row = 0; row < rows.length; row += 2) {
    const line = [...rows[row]].map((pixel, x) => halfBlock(pixel === '#', rows[row + 1]?.[x] === '#'));
    canvas.centred(y + row / 2, [line.join(''), style]);
  }
}

/** Three rows high and centred, with its spare half row on top: for a place right under the title bar. */
export function drawLowBigText(canvas: Canvas, text: string, style: Style): void {
  if (!canvas.theme.hasBlocks) {
    drawBigText(canvas, 0, text, style);
    return;
  }
  const rows = pixelRows(text);
  for (let y = 0; y < 3; y++) {
    const line = [...rows[2 * y]].map((pixel, x) => halfBlock(rows[2 * y - 1]?.[x] === '#', pixel === '#'));
    canvas.centred(y, [line.join(''), style]);
  }
}
