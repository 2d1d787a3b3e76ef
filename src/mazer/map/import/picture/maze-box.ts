import type { Board } from '../../../../core/board';
import { BLANK, WALL } from '../../../rules/map';
import {
  type Bounds,
  boxOf,
  cut,
  frameShare,
  range,
  regionsOf,
  rimOf,
  stretchesOf,
  translated,
  wholeOf,
} from '../grid';
import { gapsOf, isBare } from '../openings';
import { longestWalls, looseFrameShare, MOST_WOBBLE } from './measure';

/** A box with this much wall round it has an outer wall. */
export const WALLED = 0.85;
const MOST_DOORS = 2;
/** So many arrows or doorposts may stand against the outside of a maze. */
const MOST_STUBS = 2;
/** A picture that is still so large when thinned out is too fine for any map, and slow to search. */
const MOST_PIXELS_FRAMED = 8_000_000;
const INVERSE = Uint8Array.from(range(256), (cell) => (cell === WALL ? BLANK : WALL));

const within = (outer: Bounds, inner: Bounds): Bounds => ({
  ...inner,
  top: outer.top + inner.top,
  left: outer.left + inner.left,
});

/** Whether walls run on beyond a box, which is then only a part of the maze. A caption stands clear of it. */
function goesOn(mask: Board, box: Bounds): boolean {
  const reach = Math.min(MOST_WOBBLE, Math.ceil(Math.min(box.height, box.width) / 20));
  const step = (line: number, first: number, length: number) =>
    Number(line === first + length - 1) - Number(line === first);
  const rim = rimOf(mask, box);
  const isStub = (index: number) => {
    const [row, column] = [mask.rowOf(rim[index]), mask.columnOf(rim[index])];
    const [down, across] = [step(row, box.top, box.height), step(column, box.left, box.width)];
    return range(reach + 2).every((out) => mask.rows[row + out * down]?.[column + out * across] === WALL);
  };
  return stretchesOf(rim.length, isStub).length > MOST_STUBS;
}

/** Between the outermost long walls, if those go round the maze. Otherwise round all the ink. */
function withoutCaption(mask: Board): Bounds | undefined {
  const all = boxOf(mask, WALL);
  if (!all || frameShare(mask, all) >= 0.9) return all;
  const { rows, columns } = longestWalls(mask);
  const span = (longest: Int32Array) => {
    const least = 0.3 * longest.reduce((most, length) => Math.max(most, length));
    const first = longest.findIndex((length) => length >= least);
    return [first, longest.findLastIndex((length) => length >= least) - first + 1];
  };
  const [[top, height], [left, width]] = [span(rows), span(columns)];
  const framed = { top, left, height, width };
  const isWalled =
    height >= 3 && width >= 3 && looseFrameShare(mask, framed) >= Math.max(0.75, looseFrameShare(mask, all));
  return isWalled && !goesOn(mask, framed) ? framed : all;
}

/** The longest stretch of lines with ink in them, if blank ones part it from others and it is much of the whole. */
function longestBand(length: number, isInked: (line: number) => boolean): [from: number, to: number] {
  const bands = stretchesOf(length, isInked);
  const [from, to] = bands.reduce((one, other) => (other[1] - other[0] > one[1] - one[0] ? other : one), [0, 0]);
  return bands.length > 1 && to - from > 0.4 * length ? [from, to] : [0, length];
}

/** The largest part that stands clear of the rest, as of a title bar, a legend or a second maze, if it has an outer wall. */
function largestPart(mask: Board): Bounds | undefined {
  const [top, bottom] = longestBand(mask.height, (row) => mask.rows[row].includes(WALL));
  const rows = mask.rows.slice(top, bottom);
  const [left, right] = longestBand(mask.width, (column) => rows.some((cells) => cells[column] === WALL));
  const walledIn = (band: Bounds) => {
    const box = band.height * band.width < mask.cells.length ? withoutCaption(cut(mask, band)) : undefined;
    return box && looseFrameShare(mask, within(band, box)) >= WALLED ? within(band, box) : undefined;
  };
  const band = { top, left: 0, height: bottom - top, width: mask.width };
  return walledIn({ ...band, left, width: right - left }) ?? walledIn(band);
}

/** The maze within a box that is only a frame: closed, and clear of a maze that has an outer wall of its own. */
function insideFrame(whole: Board, frame: Bounds): Bounds | undefined {
  if (whole.cells.length > MOST_PIXELS_FRAMED || frameShare(whole, frame) < 0.99) return undefined;
  const mask = cut(whole, frame).clone();
  const { labels } = regionsOf(translated(mask, INVERSE));
  const outer = labels[mask.width >> 1];
  for (let at = 0; at < labels.length; at++) if (labels[at] === outer) mask.cells[at] = BLANK;
  const part = largestPart(mask);
  const inkIn = (some: Board) => some.positionsOf(WALL).length;
  const inner = part && inkIn(cut(mask, part)) >= 0.5 * inkIn(mask) ? part : withoutCaption(mask);
  if (!inner || inner.height * inner.width < 0.2 * mask.cells.length || looseFrameShare(mask, inner) < WALLED)
    return undefined;
  const maze = cut(whole, within(frame, inner));
  return maze.equals(cut(mask, inner)) && gapsOf(maze).length <= MOST_DOORS && !isBare(maze)
    ? within(frame, inner)
    : undefined;
}

/** Where the maze is in a picture, without a caption, a title bar or a frame. */
export function mazeBox(mask: Board): Bounds | undefined {
  const box = withoutCaption(mask);
  if (!box) return undefined;
  const part = largestPart(mask);
  if (part && looseFrameShare(mask, part) > looseFrameShare(mask, box)) return part;
  if (looseFrameShare(mask, box) >= WALLED) return insideFrame(mask, box) ?? box;
  // With no outer wall and no margin, the floor along the picture's edge is a part of the maze.
  const edgesMet = [box.top, box.left, mask.height - box.top - box.height, mask.width - box.left - box.width].filter(
    (gap) => gap === 0,
  );
  return edgesMet.length >= 2 && frameShare(mask, box) < 0.6 ? wholeOf(mask) : box;
}
