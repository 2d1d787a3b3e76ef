import { Board } from '../../../../core/board';
import { BLANK, WALL } from '../../../rules/map';
import { type Bounds, boxOf, median, range, regionsOf, translated, wholeOf } from '../grid';
import type { Cells } from './cells';
import { type IndexedImage, lightness } from './colours';

/*
 * In a picture of tiles with lines ruled between them, the lines are no walls: only the tiles' colours count. Such a
 * picture is known by its floor, which falls into many boxes of one size, a narrow gap apart.
 */

const LEAST_TILES = 8;
const LEAST_SIDE = 4;
const MOST_SPECKS_A_TILE = 6;
const COLOURS_TRIED = 2;
/** Where a tile's colour is looked at. A letter or a number may stand in its middle. */
const OFFSETS = [-0.3, 0, 0.3];

/** The box round each patch of some colours. */
export function patchesOf(board: Board, isIn: (colour: number) => boolean): Bounds[] {
  const { labels, sizes } = regionsOf(
    translated(
      board,
      Uint8Array.from(range(256), (colour) => (isIn(colour) ? BLANK : WALL)),
    ),
  );
  const [top, left, bottom, right] = [board.height, board.width, 0, 0].map((far) =>
    new Int32Array(sizes.length).fill(far),
  );
  for (let at = 0; at < labels.length; at++) {
    const patch = labels[at];
    if (patch === 0) continue;
    top[patch] = Math.min(top[patch], board.rowOf(at));
    bottom[patch] = board.rowOf(at);
    left[patch] = Math.min(left[patch], board.columnOf(at));
    right[patch] = Math.max(right[patch], board.columnOf(at));
  }
  return range(sizes.length - 1, 1).map((patch) => ({
    top: top[patch],
    left: left[patch],
    height: bottom[patch] - top[patch] + 1,
    width: right[patch] - left[patch] + 1,
  }));
}

/** The middle of every tile from `from` to `to`, given the middles of some. `undefined` if those keep to no grid. */
function middlesAlong(known: readonly number[], side: number, from: number, to: number): number[] | undefined {
  const sorted = known.toSorted((a, b) => a - b);
  const lines = sorted.filter((middle, index) => index === 0 || middle - sorted[index - 1] > side / 2);
  const steps = lines.slice(1).map((middle, index) => middle - lines[index]);
  const near = steps.filter((step) => step <= 1.35 * side + 1);
  if (near.length === 0) return undefined;
  const span = lines[lines.length - 1] - lines[0];
  const pitch = span / steps.reduce((tiles, step) => tiles + Math.round(step / median(near)), 0);
  const first = lines[0] - pitch * Math.floor((lines[0] - from) / pitch - 0.3);
  return range(Math.max(0, Math.floor((to - first) / pitch + 0.7))).map((tile) => first + tile * pitch);
}

/** Where the grid is: a light margin is paper, but a dark one may be tiles of wall. */
function extentOf({ board, palette }: IndexedImage): Bounds {
  const [corner] = board.cells;
  const isInk = Uint8Array.from(palette, (_, colour) => Number(colour !== corner));
  const inked = lightness(palette[corner]) > 128 ? boxOf(translated(board, isInk), 1) : undefined;
  return inked && inked.top > 0 && inked.left > 0 ? inked : wholeOf(board);
}

function tilesLike(image: IndexedImage, floor: number): Cells | undefined {
  const { board } = image;
  const all = patchesOf(board, (colour) => colour === floor);
  const patches = all.filter(({ height, width }) => Math.min(height, width) >= LEAST_SIDE);
  const [height, width] = [median(patches.map((box) => box.height)), median(patches.map((box) => box.width))];
  const isNear = (one: number, other: number) => Math.abs(one - other) <= 1 + other / 8;
  const tiles = patches.filter((box) => isNear(box.height, height) && isNear(box.width, width));
  if (tiles.length < Math.max(LEAST_TILES, 0.7 * patches.length)) return undefined;
  // Among a texture's specks, a few happen to be alike.
  if (all.length > MOST_SPECKS_A_TILE * tiles.length) return undefined;
  const { top, left, ...size } = extentOf(image);
  const rows = middlesAlong(
    tiles.map((box) => box.top + box.height / 2),
    height,
    top,
    top + size.height,
  );
  const columns = middlesAlong(
    tiles.map((box) => box.left + box.width / 2),
    width,
    left,
    left + size.width,
  );
  if (!rows || !columns || Math.min(rows.length, columns.length) < 3) return undefined;

  const colours = new Board(rows.length, columns.length);
  for (const [row, y] of rows.entries()) {
    for (const [column, x] of columns.entries()) {
      const seen = OFFSETS.flatMap((down) =>
        OFFSETS.map((across) => board.rows[Math.floor(y + down * height)]?.[Math.floor(x + across * width)] ?? floor),
      );
      const times = (colour: number) => seen.filter((one) => one === colour).length;
      colours.rows[row][column] = seen.reduce((best, colour) => (times(colour) > times(best) ? colour : best));
    }
  }
  return { board: colours, rows: rows.map(Math.floor), columns: columns.map(Math.floor) };
}

/** The colour of each tile of a ruled grid. `undefined` if the picture is not one. */
export const ruledTiles = (image: IndexedImage): Cells | undefined =>
  range(Math.min(COLOURS_TRIED, image.palette.length)).reduce<Cells | undefined>(
    (found, floor) => found ?? tilesLike(image, floor),
    undefined,
  );
