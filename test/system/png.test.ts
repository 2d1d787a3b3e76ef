import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random';
import { readPng } from '../../src/system/png';
import { scratch } from '../support/cli';

function chunk(type, content = Buffer.alloc(0)) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), content, Buffer.alloc(4)]);
  bytes.writeUInt32BE(content.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function png({ width, height, depth = 8, type = 0, interlace = 0 }, lines, ...extras) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, interlace]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const signature = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
  return Buffer.concat([signature, chunk('IHDR', header), ...extras, chunk('IDAT', deflateSync(lines)), chunk('IEND')]);
}

function reader() {
  const path = join(scratch(), 'a.png');
  return (bytes) => {
    writeFileSync(path, bytes);
    const { height, row } = readPng(path);
    return Array.from({ length: height }, (_, y) =>
      [...row(y)].flatMap((pixel) => [24, 16, 8, 0].map((shift) => (pixel >> shift) & 255)),
    ).flat();
  };
}

/** Which pass each pixel of an 8×8 tile belongs to. */
const ADAM7 = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];
const KINDS = [
  [0, 1, [1, 2, 4, 8, 16]],
  [2, 3, [8, 16]],
  [3, 1, [1, 2, 4, 8]],
  [4, 2, [8, 16]],
  [6, 4, [8, 16]],
];

test.each(KINDS.flatMap(([type, channels, depths]) => depths.map((depth) => [type, depth, channels])))(
  'reads colour type %i at depth %i as pngjs does, under every filter, interlaced or not',
  (type, depth, channels) => {
    const read = reader();
    const random = new Random(`${type} ${depth}`);
    const noise = (length) => Buffer.from(Array.from({ length }, () => random.below(256)));
    for (let round = 0; round < 8; round++) {
      const [width, height, interlace] = [1 + random.below(19), 1 + random.below(19), round % 2];
      const lines = [...(interlace ? '1234567' : '0')].flatMap((pass) =>
        Array.from(
          { length: height },
          (_, y) =>
            Array.from({ length: width }, (_, x) => ADAM7[y % 8][x % 8]).filter((one) => !interlace || one === pass)
              .length,
        )
          .filter((pixels) => pixels > 0)
          .map((pixels) =>
            Buffer.concat([Buffer.from([random.below(5)]), noise(Math.ceil((pixels * channels * depth) / 8))]),
          ),
      );
      const extras = type === 3 ? [chunk('PLTE', noise(3 * 2 ** depth)), chunk('tRNS', noise(2))] : [];
      const bytes = png({ width, height, depth, type, interlace }, Buffer.concat(lines), ...extras);
      const [ours, theirs] = [read(bytes), PNG.sync.read(bytes).data];
      // We drop the second byte of a deep channel, where pngjs rounds.
      const worst = Math.max(...ours.map((value, at) => Math.abs(value - theirs[at])));
      expect([ours.length, worst <= Number(depth === 16)]).toEqual([theirs.length, true]);
    }
  },
);

test('one grey, or one colour, can be transparent', () => {
  const read = reader();
  const grey = png({ width: 2, height: 1 }, Buffer.from([0, 7, 9]), chunk('tRNS', Buffer.from([0, 9])));
  const colour = png(
    { width: 2, height: 1, type: 2 },
    Buffer.from([0, 1, 2, 3, 1, 2, 4]),
    chunk('tRNS', Buffer.from([0, 1, 0, 2, 0, 4])),
  );
  expect([read(grey), read(colour)]).toEqual([
    [7, 7, 7, 255, 9, 9, 9, 0],
    [1, 2, 3, 255, 1, 2, 4, 0],
  ]);
});

const SMALL = png({ width: 1, height: 1 }, Buffer.from([0, 5]));

test('what follows the end of the picture is ignored', () => {
  expect(reader()(Buffer.concat([SMALL, Buffer.from('added by an editor')]))).toEqual([5, 5, 5, 255]);
});

test('refuses a huge picture by its header alone', () => {
  const header = png({ width: 5001, height: 5000 }, Buffer.alloc(0)).subarray(0, 33);
  expect(() => reader()(header)).toThrow('this picture is 5001×5000, over 25,000,000 pixels');
});

test('a file that is cut short, changed anywhere, or has the wrong number of pixels is called damaged', () => {
  const read = reader();
  for (let at = 8; at < SMALL.length; at++) {
    expect(() => read(SMALL.subarray(0, at))).toThrow('this PNG is damaged');
    expect(() => read(Buffer.from(SMALL).fill(SMALL[at] ^ 1, at, at + 1))).toThrow(/this PNG is damaged|scale it down/);
  }
  for (const length of [1, 99_999])
    expect(() => read(png({ width: 1, height: 1 }, Buffer.alloc(length)))).toThrow('do not match its size');
});
