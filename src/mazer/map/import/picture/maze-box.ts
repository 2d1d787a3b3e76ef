import type { Board } from '../../../../core/board';
import { WALL } from '../../../rules/map';
import { type Bounds, boxOf, cut, frameShare, range, rimOf, stretchesOf, wholeOf } from '../grid';
import { corridorWidth, inwardFrom, longestWalls, looseFrameShare, MOST_WOBBLE } from './measure';

/** A box with this much wall round it has an outer wall. */
export const WALLED = 0.85;
/** No caption can be read in a picture with fewer pixels a side. */
const LEAST_WITH_CAPTION = 32;
/** So many arrows or doorposts may stand against the outside of a maze. */
const MOST_STUBS = 2;

/** Whether walls run on beyond a box, which is then only a part of the maze. A caption stands clear of it. */
function goesOn(mask: Board, box: Bounds): boolean {
  const reach = Math.min(MOST_WOBBLE, Math.ceil(Math.min(box.height, box.width) / 20));
  const rim = rimOf(mask, box);
  const isStub = (index: number) => {
    const [row, column] = [mask.rowOf(rim[index]), mask.columnOf(rim[index])];
    const [down, across] = inwardFrom(mask, box, rim[index]);
    return range(reach + 2).every((out) => mask.rows[row - out * down]?.[column - out * across] === WALL);
  };
  return stretchesOf(rim.length, isStub).length > MOST_STUBS;
}

/** Between the outermost long walls, if those go round the maze. Otherwise round all the ink. */
function withoutCaption(mask: Board): Bounds | undefined {
  const all = boxOf(mask, WALL);
  if (!all || Math.max(all.height, all.width) < LEAST_WITH_CAPTION || frameShare(mask, all) >= 0.9) return all;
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

/** The maze over a banner, or well clear of a frame or a bar above it. Nearer, that gap may be a corridor. */
function withinFrame(mask: Board, all = boxOf(mask, WALL) ?? wholeOf(mask)): Bounds | undefined {
  const longest = longestWalls(mask);
  const unbarred = (lines: Int32Array, bar: number) =>
    stretchesOf(lines.length, (line) => lines[line] < bar).find(([from, to]) => to - from > lines.length / 2) ?? [0, 0];
  const [[top, bottom], [left, right]] = [unbarred(longest.rows, all.width), unbarred(longest.columns, all.height)];
  const isBarred = top > all.top || bottom < all.top + all.height;
  if (!isBarred || mask.rows[top].subarray(left, right).includes(WALL)) return undefined;
  const rest = cut(mask, { top, left, height: bottom - top, width: right - left });
  const maze = withoutCaption(rest);
  if (!maze || looseFrameShare(rest, maze) < WALLED) return undefined;
  const isClear =
    top > all.top ? maze.top > 1.25 * corridorWidth(cut(rest, maze)) : maze.top + maze.height < bottom - top;
  return isClear ? { ...maze, top: top + maze.top, left: left + maze.left } : undefined;
}

/** Where the maze is in a picture, without its margin, caption or frame. */
export function mazeBox(mask: Board): Bounds | undefined {
  const box = withinFrame(mask) ?? withoutCaption(mask);
  if (!box || looseFrameShare(mask, box) >= WALLED) return box;
  // With no outer wall and no margin, the floor along the picture's edge is a part of the maze.
  const margins = [box.top, box.left, mask.height - box.top - box.height, mask.width - box.left - box.width];
  return margins.filter((margin) => margin === 0).length >= (frameShare(mask, box) < 0.6 ? 2 : 3) ? wholeOf(mask) : box;
}
