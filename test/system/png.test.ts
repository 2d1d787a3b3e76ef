import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { readPng } from '../../src/system/png';
import { scratch } from '../support/cli';

const SMALL = PNG.sync.write({ width: 2, height: 1, data: Buffer.from([1, 2, 3, 255, 4, 5, 6, 255]) });
const read = (bytes) => readPng(join(scratch({ 'a.png': bytes }), 'a.png'));

test('reads the pixels, whatever follows the end of the picture', () => {
  expect([...read(Buffer.concat([SMALL, Buffer.from('added by an editor')])).data]).toEqual([
    1, 2, 3, 255, 4, 5, 6, 255,
  ]);
});

test('refuses a huge picture by its header alone', () => {
  const header = Buffer.from(SMALL.subarray(0, 33));
  header.writeUInt32BE(5001, 16);
  header.writeUInt32BE(5000, 20);
  expect(() => read(header)).toThrow('this picture is 5001×5000, over 25,000,000 pixels');
});

test('a file that is cut short or changed anywhere is called damaged', () => {
  for (let at = 8; at < SMALL.length - 12; at++) {
    expect(() => read(SMALL.subarray(0, at))).toThrow('this PNG is damaged');
    expect(() => read(Buffer.from(SMALL).fill(SMALL[at] ^ 1, at, at + 1))).toThrow(
      /this PNG is damaged|over 25,000,000/,
    );
  }
});
