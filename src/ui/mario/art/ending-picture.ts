import type { Canvas } from '../../kit/canvas';
import { pixelRows } from '../../kit/widgets/big-text';
import { Picture, type Scenery } from './picture';
import { HEART, sheet } from './sprites';

const { CHEERING, PRINCESS, GRAVE } = sheet(
  ['CHEERING', 'PRINCESS', 'GRAVE'],
  `
  ............  ...Y.YY.Y...  ............
  ............  ...YYYYYY...  ............
  ....hhhh..ss  ..nnnnnnnn..  ....hhhh....
  ...hhhhhh.ss  ..nnssssnn..  ...hhhhhh...
  ...hhhhhhhh.  ..nskssksn..  ...hhhhhhhh.
  ...Nsksks.h.  ..nssssssn..  ..eeeeeeee..
  ...Nsssss.h.  ..nnsRRsnn..  .eeeeeeeeeE.
  ....ssNNNhh.  ..n.mmmm.n..  .eeEEEEEeeE.
  ..hhbbbbhh..  .ssmmwwmmss.  .eeeeeeeeeE.
  shh.bbbb....  ...mmmmmm...  .eeEEEEEeeE.
  s...NYYN....  ..mmMmmMmm..  .eeeeeeeeeE.
  ....BBBBBBn.  .mmmMmmMmmm.  .eeeEEEeeeE.
  .nBBB....nn.  .mmMmmmmMmm.  .eeeeeeeeeE.
  .nn.........  wwwwwwwwwwww  GgeeeeeeegGg
  `,
);

/** The height of the castle's wall along its length, after which it repeats. */
const SKYLINE = '9797944646464497979222';
/** The room that the scene needs, in the sprites' own pixels. */
const SCENE = { width: 33, height: 28 };

/** The rescue or the grave, seen from the side, as large as it fits, under a `title` in the sky. */
export function drawEndingPicture(canvas: Canvas, scenery: Scenery, hasWon: boolean, title: string): void {
  const picture = new Picture(canvas);
  const { width, height, inks } = picture;
  const scale = Math.max(1, Math.floor(Math.min(width / SCENE.width, height / SCENE.height)));
  const floor = height - 4 * scale;
  const place = (sprite: readonly string[], across: number, up = 0, tint?: number) => {
    const x = (width >> 1) + Math.round((across - sprite[0].length / 2) * scale);
    picture.sprite(sprite, x, floor - (up + sprite.length) * scale, { scale, tint });
  };
  picture.box(0, 0, width, floor, scenery.ground);
  picture.box(0, floor, width, height - floor, scenery.wall);
  for (let x = 0; canvas.theme.hasShades && x * scale < width; x++) {
    const tall = Number(SKYLINE[x % SKYLINE.length]) * scale;
    picture.box(x * scale, floor - tall, scale, tall, scenery.speck);
  }
  place(pixelRows(title), 0, Math.max(17, Math.floor(floor / scale / 2) + 7), hasWon ? inks.F : inks.d);
  if (hasWon) {
    place(CHEERING, -7);
    place(PRINCESS, 6);
    for (const side of [-1, 1]) place(HEART, 14 * side, 12);
  } else place(GRAVE, 0);
  picture.show();
}
