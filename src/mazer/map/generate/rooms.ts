import type { Board } from '../../../core/board';
import type { Random } from '../../../core/random';
import { BLANK, MAP_HEIGHT, MAP_WIDTH, type MapSize, WALL } from '../../rules/map';
import { between, type CellBox, fillBox, pick, solidRock } from './carve';

const LEAST_ROOM_HEIGHT = 5;
const LEAST_ROOM_WIDTH = 11;
const WALL_HEIGHT = 2;
const WALL_WIDTH = 3;
const DOOR_HEIGHT = 2;
const DOOR_WIDTH = 4;
const SPARE_DOOR_CHANCE = 0.45;

type Span = readonly [from: number, to: number];

interface Door {
  readonly box: CellBox;
  readonly rooms: readonly [number, number];
}

/**
 * A dungeon. The map is cut into bays, and each bay into one, two or three rooms for every 24 rows. Doors are
 * opened in random order wherever they join rooms that are not yet connected (Kruskal's spanning tree), and some of the
 * rest too, for loops.
 */
export function carveRooms(random: Random, { height, width }: MapSize): Board {
  const board = solidRock({ height, width });
  const bayCount = Math.round((between(random, 4, 5) * width) / MAP_WIDTH);
  const bays = divide(random, [2, width - 2], bayCount, LEAST_ROOM_WIDTH, WALL_WIDTH);
  let storeys = 0;
  const rooms = bays.flatMap(([left, right]) => {
    // Bays side by side differ, or the rooms would line up like a table.
    storeys = pick(
      random,
      [1, 2, 2, 3, 3].filter((count) => count !== storeys),
    );
    const inset = () => (storeys === 1 ? between(random, 1, 4) : 0);
    const count = Math.round((storeys * height) / MAP_HEIGHT);
    const spans = divide(random, [1 + inset(), height - 1 - inset()], count, LEAST_ROOM_HEIGHT, WALL_HEIGHT);
    return spans.map(([top, bottom]) => ({ top, left, bottom, right }));
  });
  for (const room of rooms) carveRoom(board, room, random);

  const doors = rooms.flatMap((_, second) =>
    rooms.slice(0, second).flatMap((_, first) => doorway(rooms, first, second)),
  );
  let wings = rooms.map((_, room) => room);
  while (doors.length > 0) {
    const [door] = doors.splice(random.below(doors.length), 1);
    const [one, other] = door.rooms.map((room) => wings[room]);
    if (one === other && !random.chance(SPARE_DOOR_CHANCE)) continue;
    fillBox(board, door.box, BLANK);
    wings = wings.map((wing) => (wing === other ? one : wing));
  }
  return board;
}

/** Cuts a span into parts, as many as fit, of random lengths, none under `least`, with a gap between each and the next. */
function divide(random: Random, [from, to]: Span, wanted: number, least: number, gap: number): Span[] {
  const parts = Math.min(wanted, Math.floor((to - from + gap) / (least + gap)));
  const lengths = Array.from({ length: parts }, () => least);
  for (let spare = to - from + gap - parts * (least + gap); spare > 0; spare -= 2) {
    lengths[random.below(parts)] += Math.min(2, spare);
  }
  let end = from - gap;
  return lengths.map((length) => {
    end += gap + length;
    return [end - length, end];
  });
}

/** A room that is big enough may lose its corners, and gain a block in the middle or rows of pillars. */
function carveRoom(board: Board, room: CellBox, random: Random): void {
  const { top, left, bottom, right } = room;
  const height = bottom - top;
  const bevel = height >= 7 && random.chance(0.5) ? Math.min(2, (height - 3) >> 2) : 0;
  for (let step = 0; step <= bevel; step++) {
    const inset = 2 * (bevel - step);
    fillBox(board, { top: top + step, left: left + inset, bottom: bottom - step, right: right - inset }, BLANK);
  }
  if (height < 8) return;

  if (height < 12 || random.chance(0.3)) {
    const block = { top: top + 3, left: left + 5, bottom: bottom - 3, right: right - 5 };
    if (block.right - block.left >= 2 && random.chance(0.7)) fillBox(board, block, WALL);
    return;
  }
  const inset = right - left >= 15 ? 4 : 3;
  const columns = right - left >= 13 ? [left + inset, right - inset - 2] : [(left + right - 2) >> 1];
  for (let row = top + 3 + (((height - 7) % 3) >> 1); row < bottom - 3; row += 3) {
    for (const column of columns) board.rows[row].fill(WALL, column, column + 2);
  }
}

/** The door, if any, in the middle of the wall between a room and a later one, which lies below it or to its right. */
function doorway(rooms: readonly CellBox[], first: number, second: number): Door[] {
  const [one, other] = [rooms[first], rooms[second]];
  const door = (box: CellBox): Door[] => [{ box, rooms: [first, second] }];
  if (one.left === other.left && one.bottom + WALL_HEIGHT === other.top) {
    const left = (one.left + one.right - DOOR_WIDTH) >> 1;
    return door({ top: one.bottom, left, bottom: other.top, right: left + DOOR_WIDTH });
  }
  const [from, to] = [Math.max(one.top, other.top), Math.min(one.bottom, other.bottom)];
  if (one.right + WALL_WIDTH !== other.left || to - from < DOOR_HEIGHT + 2) return [];
  const top = (from + to - DOOR_HEIGHT) >> 1;
  // It reaches into both rooms, to cut through a bevelled corner.
  return door({ top, left: one.right - 2, bottom: top + DOOR_HEIGHT, right: other.left + 2 });
}
