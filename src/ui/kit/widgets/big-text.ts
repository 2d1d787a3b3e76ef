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

/** Centred, and two and a half rows high, so `y` may be a half. Without block characters it is plain text. */
export function drawBigText(canvas: Canvas, y: number, text: string, style: Style): void {
  if (!canvas.theme.hasBlocks) {
    canvas.centred(Math.floor(y) + 1, [`*  ${[...text].join(' ')}  *`, style]);
    return;
  }
  const rows = [...(y % 1 > 0 ? [''] : []), ...pixelRows(text), ''];
  for (let row = 0; row < 3; row++) {
    const line = Array.from(rows[1], (_, x) => halfBlock(rows[2 * row][x] === '#', rows[2 * row + 1][x] === '#'));
    canvas.centred(Math.floor(y) + row, [line.join(''), style]);
  }
}
