// Paints what a terminal emulator holds.
import { writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { CELL, glyph } from './glyphs.js';

const BASIC = [0x000000, 0xcd3131, 0x0dbc79, 0xe5e510, 0x2472c8, 0xbc3fbc, 0x11a8cd, 0xe5e5e5];
const channels = (hex) => [hex >> 16, (hex >> 8) & 255, hex & 255];

function colourOf(index) {
  if (index < 16) return channels(BASIC[index % 8]);
  if (index >= 232) return Array(3).fill(8 + (index - 232) * 10);
  return [36, 6, 1].map((weight) => Math.floor((index - 16) / weight) % 6).map((level) => level && 55 + 40 * level);
}

export function paint(terminal) {
  const [width, height] = [terminal.cols * CELL.width, terminal.rows * CELL.height];
  const data = Buffer.alloc(width * height * 4, 255);
  const buffer = terminal.buffer.active;
  for (let row = 0; row < terminal.rows; row++) {
    for (let column = 0; column < terminal.cols; column++) {
      const cell = buffer.getLine(buffer.baseY + row).getCell(column);
      const colours = [
        colourOf(cell.isFgDefault() ? 252 : cell.getFgColor()),
        colourOf(cell.isBgDefault() ? 233 : cell.getBgColor()),
      ];
      const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
      for (const [index, coverage] of glyph(cell.getChars() || ' ', Boolean(cell.isBold())).entries()) {
        const [x, y] = [index % CELL.width, Math.floor(index / CELL.width)];
        const cover = cell.isUnderline() && y === CELL.height - 2 ? 1 : coverage;
        const offset = ((row * CELL.height + y) * width + column * CELL.width + x) * 4;
        for (const channel of [0, 1, 2])
          data[offset + channel] = paper[channel] + (ink[channel] - paper[channel]) * cover;
      }
    }
  }
  return { width, height, data };
}

export const writePng = (path, picture) =>
  writeFileSync(path, PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 }));

/** Each frame holds only the pixels that changed, which keeps the file small. */
export function writeGif(path, frames) {
  const gif = gifenc.GIFEncoder();
  const sample = Buffer.concat(frames.filter((_, index) => index % 8 === 0).map(({ picture }) => picture.data));
  const palette = gifenc.quantize(new Uint8Array(sample), 255);
  const transparentIndex = palette.length;
  let previous;
  for (const { picture, delay } of frames) {
    const pixels = gifenc.applyPalette(new Uint8Array(picture.data), palette);
    const changes = pixels.map((pixel, index) => (previous?.[index] === pixel ? transparentIndex : pixel));
    const colours = previous ? undefined : [...palette, [0, 0, 0]];
    gif.writeFrame(changes, picture.width, picture.height, {
      palette: colours,
      delay,
      transparent: true,
      transparentIndex,
      dispose: 1,
    });
    previous = pixels;
  }
  gif.finish();
  writeFileSync(path, gif.bytes());
}
