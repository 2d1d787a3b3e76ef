import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readStoredText, readStream, readText, readUtf8 } from '../../src/system/read-text';
import { scratch } from '../support/cli';
import { posixTest } from '../support/platform';

const TEXT = '120 Zoë O’Neil\n99 €uro\n';
const read = (bytes) => readText(join(scratch({ file: bytes }), 'file'));
const WESTERN = Buffer.from('120 Zo\xeb O\x92Neil\n', 'latin1');

test.each([
  ['UTF-8', TEXT],
  ['a BOM', `\ufeff${TEXT}`],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['UTF-16 LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['UTF-16 without a BOM', Buffer.from(TEXT, 'utf16le')],
  ['Windows-1252', Buffer.concat([WESTERN, Buffer.from('99 \x80uro\n', 'latin1')])],
  ['Windows-1252 that ends in Ctrl-Z', Buffer.concat([WESTERN, Buffer.from('99 \x80uro\n\x1a', 'latin1')])],
])('%s reads as clean text', (_, bytes) => {
  expect(read(bytes)).toBe(TEXT);
});

test.each([
  ['UTF-8', 'utf8'],
  ['Windows-1252', 'latin1'],
  ['UTF-16', 'utf16le'],
])('a long log in %s keeps its colour codes, and an accent that comes late', (_, encoding) => {
  const text = `${'Mario moves up.\n'.repeat(5000)}${'\x1b[31mRené\x1b[0m\n'.repeat(5000)}`;
  const path = join(scratch({ log: Buffer.from(text, encoding) }), 'log');
  expect([...readStream(path)].join('') === text).toBe(true);
});

test('a file of our own is UTF-8, even after an editor has added a BOM and CRLF', () => {
  expect(readUtf8(join(scratch({ file: `\ufeff${TEXT.replaceAll('\n', '\r\n')}` }), 'file'))).toBe(TEXT);
});

test.each([
  ['a missing file', () => readText(join(scratch(), 'none')), /none: cannot read: no such file/],
  ['a folder', () => readText(scratch()), /this is a folder/],
  ['a binary file', () => read(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 1, 2, 3])), /binary/],
  ['rich text', () => read('{\\rtf1\\ansi 2 5 3}'), /file: this is rich text.*save it as plain text/],
  ['a file over 1 MB', () => read('x'.repeat(2 ** 20 + 1)), /over 1 MB/],
  ['a name with escape codes, which stay text', () => readText('/\x1b[31mred\n'), /^\/\\x1b\[31mred\\x0a: /],
])('%s is refused', (_, action, message) => {
  expect(action).toThrow(message);
});

posixTest('so is an endless stream, and a device inside the app', () => {
  expect(() => readText('/dev/zero')).toThrow(/over 1 MB/);
  expect(() => readStoredText('/dev/null')).toThrow(/a pipe or a device/);
});
