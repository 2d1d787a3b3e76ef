import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { Jimp } from 'jimp';
import { expect, test } from 'vitest';
import { decodePicture } from '../../src/system/picture';
import { mazer, scratch } from '../support/cli';

function chunk(type, content = Buffer.alloc(0)) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), content, Buffer.alloc(4)]);
  bytes.writeUInt32BE(content.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function png({ width, height, type = 0 }, lines, ...extras) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, type, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const signature = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
  return Buffer.concat([signature, chunk('IHDR', header), ...extras, chunk('IDAT', deflateSync(lines)), chunk('IEND')]);
}

/** The red, green, blue and opacity of every pixel. */
const read = async (bytes) => [...(await decodePicture(join(scratch({ picture: bytes }), 'picture'))).data];

test('pixels come row by row, as red, green, blue and opacity', async () => {
  const lines = Buffer.from([0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 250, 251, 252, 253, 9, 10, 11, 12]);
  const expected = [1, 2, 3, 4, 5, 6, 7, 8, 250, 251, 252, 253, 9, 10, 11, 12];
  expect(await read(png({ width: 2, height: 2, type: 6 }, lines))).toEqual(expected);
});

test('one grey, or one colour, can be transparent', async () => {
  const grey = png({ width: 2, height: 1 }, Buffer.from([0, 7, 9]), chunk('tRNS', Buffer.from([0, 9])));
  const colour = png(
    { width: 2, height: 1, type: 2 },
    Buffer.from([0, 1, 2, 3, 1, 2, 4]),
    chunk('tRNS', Buffer.from([0, 1, 0, 2, 0, 4])),
  );
  expect([await read(grey), await read(colour)]).toEqual([
    [7, 7, 7, 255, 0, 0, 0, 0],
    [1, 2, 3, 255, 0, 0, 0, 0],
  ]);
});

const SMALL = png({ width: 1, height: 1 }, Buffer.from([0, 5]));

test('what follows the end of the picture is ignored', async () => {
  expect(await read(Buffer.concat([SMALL, Buffer.from('added by an editor')]))).toEqual([5, 5, 5, 255]);
});

test('a picture with a thumbnail inside it, or after it, is read', async () => {
  const thumbnail = png({ width: 1, height: 1 }, Buffer.from([0, 200]));
  const inside = png({ width: 1, height: 1 }, Buffer.from([0, 5]), chunk('thMb', thumbnail));
  expect(await read(Buffer.concat([inside, thumbnail]))).toEqual([5, 5, 5, 255]);
  const jpeg = await new Jimp({ width: 8, height: 8, color: 0xffffffff }).getBuffer('image/jpeg');
  const segment = Buffer.concat([Buffer.from([0xff, 0xe5, 0, thumbnail.length + 2]), thumbnail]);
  expect(await read(Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]))).toHaveLength(256);
});

test.each(['image/jpeg', 'image/gif', 'image/bmp'])('%s is read as PNG is', async (type) => {
  const pixels = await read(await new Jimp({ width: 8, height: 8, color: 0x2040e0ff }).getBuffer(type));
  expect([pixels.length, pixels.slice(-4).map((part) => Math.round(part / 32))]).toEqual([256, [1, 2, 7, 8]]);
});

const bmp = (width, height) => {
  const bytes = Buffer.from('BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28'.padEnd(60, '\0'), 'latin1');
  for (const [at, value] of Object.entries({ 18: width, 22: height, 26: 1 + (24 << 16) }))
    bytes.writeInt32LE(value, +at);
  return bytes;
};
const gif = (screen, frame) =>
  Buffer.from(`GIF89a${screen}\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0${frame}\0\x02\x02\x44\x01\0;`, 'latin1');
/** Time passes ten times as fast, so that a decoder which never ends need not be waited for. */
const HURRY = 'const wait = setTimeout; setTimeout = (action, delay) => wait(action, delay / 10);';
const HUGE_HEADER = png({ width: 20_000, height: 20_000, type: 6 }, Buffer.alloc(0)).subarray(8, 33);

test.each([
  ['a PNG with a second header', png({ width: 1, height: 1 }, Buffer.alloc(9), HUGE_HEADER)],
  ['a GIF whose frame outgrows it', gif('\x02\0\x02\0', '\0\xf0\0\xf0'), true],
  ['a huge GIF', gif('\x70\x17\x88\x13', '\x01\0\x01\0')],
  ['a huge BMP', bmp(6000, 5000)],
])('%s is refused in one line, with no word from the decoder', (_, picture, isEndless) => {
  const folder = scratch({ picture, 'hurry.cjs': HURRY });
  const env = isEndless ? { NODE_OPTIONS: '--require ./hurry.cjs' } : {};
  const { status, stdout, stderr } = mazer(['map', 'import', 'picture', '-'], { folder, env });
  expect([status, stdout, stderr]).toEqual([
    1,
    '',
    expect.stringMatching(/^picture: this picture is (damaged|6000×5000).*\n$/),
  ]);
});

test('a file that is cut short or changed anywhere is called damaged', async () => {
  for (let at = 8; at < SMALL.length; at++) {
    await expect(read(SMALL.subarray(0, at))).rejects.toThrow('this picture is damaged');
    const changed = Buffer.from(SMALL).fill(SMALL[at] ^ 1, at, at + 1);
    await expect(read(changed)).rejects.toThrow(/this picture is damaged|scale it down/);
  }
});

test('so is one with more pixels than its size', async () => {
  await expect(read(png({ width: 1, height: 1 }, Buffer.alloc(99_999)))).rejects.toThrow('this picture is damaged');
});
