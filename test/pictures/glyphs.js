// Turns characters into cell-sized patches of coverage, from 0 to 1.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';

export const CELL = { width: 10, height: 20 };
const FONT_SIZE = 16.4;
const BASELINE = 15;
const SAMPLES = 4;
const CURVE_STEPS = 6;

const fonts = ['DejaVuSansMono', 'DejaVuSansMono-Bold'].map((name) => {
  const bytes = readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  return opentype.parse(new Uint8Array(bytes).buffer);
});

// Terminals draw these themselves, so that they join up.
const [MIDDLE_X, MIDDLE_Y] = [4, 10];
const arms = (up, down, left, right) => (x, y) =>
  (x === MIDDLE_X && ((up && y <= MIDDLE_Y) || (down && y >= MIDDLE_Y))) ||
  (y === MIDDLE_Y && ((left && x <= MIDDLE_X) || (right && x >= MIDDLE_X)));
const GEOMETRIC = {
  '█': () => true,
  ...Object.fromEntries([...'▁▂▃▄▅▆▇'].map((block, index) => [block, (_, y) => y >= (CELL.height * (7 - index)) / 8])),
  ...Object.fromEntries(
    [...' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟'].map((block, bits) => [
      block,
      (x, y) => Boolean((bits >> (Number(x >= CELL.width / 2) + 2 * Number(y >= CELL.height / 2))) & 1),
    ]),
  ),
  '├': arms(1, 1, 0, 1),
  '┤': arms(1, 1, 1, 0),
  '┬': arms(0, 1, 1, 1),
  '┴': arms(1, 0, 1, 1),
  '┼': arms(1, 1, 1, 1),
  '─': arms(0, 0, 1, 1),
  '│': arms(1, 1, 0, 0),
  '┌': arms(0, 1, 0, 1),
  '┐': arms(0, 1, 1, 0),
  '└': arms(1, 0, 0, 1),
  '┘': arms(1, 0, 1, 0),
};

/** A TrueType outline as straight edges. */
function edgesOf(character, isBold) {
  const edges = [];
  let start;
  let at;
  const lineTo = (point) => {
    edges.push([at, point]);
    at = point;
  };
  for (const command of fonts[Number(isBold)].charToGlyph(character).getPath(0, BASELINE, FONT_SIZE).commands) {
    if (command.type === 'M') {
      if (start) lineTo(start);
      start = at = command;
    } else if (command.type === 'L') lineTo(command);
    else if (command.type === 'Q') {
      const from = at;
      for (let step = 1; step <= CURVE_STEPS; step++) {
        const t = step / CURVE_STEPS;
        const along = (axis) =>
          (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * command[`${axis}1`] + t ** 2 * command[axis];
        lineTo({ x: along('x'), y: along('y') });
      }
    }
  }
  if (start) lineTo(start);
  return edges;
}

function isInside(edges, x, y) {
  let winding = 0;
  for (const [a, b] of edges) {
    if (a.y <= y !== b.y <= y && a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x) > x) winding += a.y < b.y ? 1 : -1;
  }
  return winding !== 0;
}

function coverageOf(edges, x, y) {
  let hits = 0;
  for (let sample = 0; sample < SAMPLES ** 2; sample++) {
    hits += isInside(
      edges,
      x + ((sample % SAMPLES) + 0.5) / SAMPLES,
      y + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES,
    );
  }
  return hits / SAMPLES ** 2;
}

const known = new Map();

export function glyph(character, isBold) {
  const key = character + isBold;
  if (!known.has(key)) {
    const edges = edgesOf(character, isBold);
    const cover = GEOMETRIC[character] ?? ((x, y) => coverageOf(edges, x, y));
    const pixels = { length: CELL.width * CELL.height };
    known.set(
      key,
      Float32Array.from(pixels, (_, index) => cover(index % CELL.width, Math.floor(index / CELL.width))),
    );
  }
  return known.get(key);
}
