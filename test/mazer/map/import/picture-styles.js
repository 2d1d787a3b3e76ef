// Ways in which programs draw a grid. Each takes one with any marks, and gives a picture's pixels.

const [BLACK, WHITE, CLEAR] = [
  [0, 0, 0, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];
const MARKS = { S: [0, 200, 0, 255], E: [230, 20, 20, 255], '.': [40, 60, 255, 255] };

/** `colourAt(x, y)` is asked at `fineness` squared points in each pixel, which blurs the edges as real drawing does. */
export function painted(width, height, colourAt, fineness = 1) {
  const [data, total] = [new Uint8Array(4 * width * height), new Float64Array(4)];
  for (let pixel = 0; pixel < width * height; pixel++) {
    total.fill(0);
    for (let point = 0; point < fineness ** 2; point++) {
      const x = (pixel % width) + ((point % fineness) + 0.5) / fineness;
      const colour = colourAt(x, Math.floor(pixel / width) + (Math.floor(point / fineness) + 0.5) / fineness);
      for (let part = 0; part < 3; part++) total[part] += colour[part] * colour[3];
      total[3] += colour[3];
    }
    for (let part = 0; part < 3; part++) data[4 * pixel + part] = total[part] / total[3];
    data[4 * pixel + 3] = total[3] / fineness ** 2;
  }
  return { width, height, data };
}

function framed(
  width,
  height,
  colourAt,
  { margin = [0, 0, 0, 0], floor = WHITE, outside = floor, fineness, caption, noise },
) {
  const [top, right, bottom, left] = margin;
  const picture = painted(
    Math.ceil(left + width + right),
    Math.ceil(top + height + bottom),
    (x, y) => {
      if (x >= left && y >= top && x < left + width && y < top + height) return colourAt(x - left, y - top);
      const isLetter = caption && y > 3 && y < 12 && x > 6 && x < 50 && (x % 7 < 2 || (y % 4 < 1 && x % 7 < 5));
      return isLetter ? BLACK : outside;
    },
    fineness,
  );
  for (let at = 0; noise && at < picture.data.length; at++) {
    const grain = (Math.imul(at, 2654435761) >>> 16) % noise;
    if (at % 4 < 3) picture.data[at] += picture.data[at] > 127 ? -grain : grain;
  }
  return picture;
}

const blocks =
  (across, down, options = {}) =>
  (grid) => {
    const { wall = BLACK, floor = WHITE } = options;
    const colourAt = (x, y) => {
      const cell = grid[Math.floor(y / down)][Math.floor(x / across)];
      return cell === '#' ? (typeof wall === 'function' ? wall(x) : wall) : (MARKS[cell] ?? floor);
    };
    return framed(grid[0].length * across, grid.length * down, colourAt, options);
  };

/** Walls as strokes from post to post, `pitch` apart. */
const lines =
  (pitch, stroke, options = {}) =>
  (grid) => {
    const { wall = BLACK, floor = WHITE, ends = 'square', wobble = 0 } = options;
    const half = stroke / 2;
    const isStroke = (along, across, wallAt) => {
      const line = Math.round(across / pitch);
      const off = Math.abs(across - line * pitch);
      if (off > half) return false;
      const reach = ends === 'round' ? Math.sqrt(half ** 2 - off ** 2) : ends === 'butt' ? 0 : half;
      const isWall = (place) => wallAt(2 * line, 2 * Math.floor(place / pitch) + 1) === '#';
      return isWall(along - reach) || isWall(along + reach);
    };
    const [byRow, byColumn] = [(row, column) => grid[row]?.[column], (column, row) => grid[row]?.[column]];
    const colourAt = (atX, atY) => {
      const x = atX - half - (wobble && wobble - wobble * Math.sin(atY / 9));
      const y = atY - half - (wobble && wobble - wobble * Math.sin(atX / 11));
      if (isStroke(x, y, byRow) || isStroke(y, x, byColumn)) return wall;
      const row = Math.round((2 * y) / pitch);
      const column = Math.round((2 * x) / pitch);
      const isNear = Math.abs(y - (row * pitch) / 2) < pitch / 4 && Math.abs(x - (column * pitch) / 2) < pitch / 4;
      return (isNear && MARKS[grid[row]?.[column]]) || floor;
    };
    const [width, height] = [grid[0].length, grid.length].map((side) => ((side - 1) / 2) * pitch + stroke + 2 * wobble);
    return framed(width, height, colourAt, options);
  };

const UNEVEN = [17, 4, 9, 26];
const rainbow = (x) =>
  [
    [200, 0, 0, 255],
    [0, 130, 0, 255],
    [0, 0, 200, 255],
    [150, 0, 150, 255],
  ][Math.floor(x / 9) % 4];

export const PICTURE_STYLES = {
  'a pixel a cell': blocks(1, 1),
  blocks: blocks(5, 5),
  'oblong blocks in a margin': blocks(7, 4, { margin: UNEVEN }),
  'blurred blocks': blocks(4.6, 4.6, { margin: [3.3, 1, 8, 5.5], fineness: 2 }),
  'blocks in a grey margin': blocks(4, 4, { margin: UNEVEN, outside: [190, 190, 190, 255] }),
  'white blocks on black': blocks(4, 4, { margin: UNEVEN, wall: WHITE, floor: BLACK }),
  'hedges on sand': blocks(5, 5, { wall: [30, 110, 40, 255], floor: [235, 215, 160, 255] }),
  'grainy blocks': blocks(6, 6, { margin: UNEVEN, noise: 30 }),
  'thin lines': lines(16, 2),
  hairlines: lines(10, 1, { margin: UNEVEN }),
  'blurred lines': lines(13.4, 1.5, { margin: [5.3, 9, 2, 7.7], fineness: 2 }),
  'round ends': lines(20, 6, { margin: UNEVEN, ends: 'round', fineness: 2 }),
  'short ends': lines(16, 4, { margin: UNEVEN, ends: 'butt' }),
  'fat lines': lines(10, 4, { margin: UNEVEN }),
  'by hand': lines(24, 3, { margin: UNEVEN, ends: 'round', wobble: 1.5, noise: 20 }),
  captioned: lines(14, 2, { margin: [20, 8, 8, 8], caption: true }),
  'neon on black': lines(14, 2, { margin: UNEVEN, wall: [33, 33, 222, 255], floor: BLACK }),
  'black on nothing': lines(12.5, 2, { margin: UNEVEN, floor: CLEAR, fineness: 2 }),
  'white on nothing': lines(12, 2, { margin: UNEVEN, wall: WHITE, floor: CLEAR }),
};

/** Its walls are in the colours that marks have. */
export const manyColoured = blocks(5, 5, { margin: UNEVEN, wall: rainbow });
