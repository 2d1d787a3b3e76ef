import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputDecoder } from '../../../src/ui/terminal/input-decoder';
import { FakeClock } from '../../support/clock';

/** What some reads come to, with 150 ms between them. An empty one stands for a long silence. */
function decode(...reads) {
  const clock = new FakeClock();
  const events = [];
  const decoder = new InputDecoder(clock, (batch) => events.push(...batch));
  for (const read of reads) {
    if (read !== '') decoder.feed(read);
    clock.advance(read === '' ? 2000 : 150);
  }
  clock.advance(5000);
  return events.map((event) => {
    if (event.kind === 'key')
      return (event.isLate ? 'late-' : '') + (event.shift ? 'shift-' : event.byWord ? 'word-' : '') + event.name;
    return event.kind === 'paste' ? `paste ${event.text}` : `${event.action} ${event.x},${event.y}`;
  });
}

const CASES = [
  ['arrows in both encodings', '\x1b[A\x1bOB\x1b[C\x1bOD', ['up', 'down', 'right', 'left']],
  [
    'modified and named keys',
    '\x1b[1;2C\x1b[1;5D\x1b[3~\x1b[Z\x1b[5~',
    ['shift-right', 'word-left', 'delete', 'shift-tab', 'pageup'],
  ],
  ['focus events and function keys between arrows', '\x1b[I\x1b[A\x1b[O\x1b[15~\x1bOP\x1b[[A\x1b[B', ['up', 'down']],
  ["the Linux console's keypad 5", '\x1b[G', ['5']],
  ['Esc twice', '\x1b\x1b', ['escape', 'escape']],
  ['Alt+Backspace, and arrows by word', '\x1b\x7f\x1b[1;3D\x1bOc', ['alt-backspace', 'word-left', 'word-right']],
  ["rxvt's Shift-arrows", '\x1b[a\x1b[d', ['shift-up', 'shift-left']],
  [
    'the keypad in application mode, and its middle',
    '\x1bOx\x1bOt\x1bOv\x1bOr\x1bOu\x1b[E\x1bOM',
    [...'846255', 'enter'],
  ],
  [
    'the kitty protocol, without releases and bare modifiers',
    '\x1b[99;5u\x1b[99;133u\x1b[27u\x1b[27;1:3u\x1b[57441;2u\x1b[1;1:1A\x1b[1;1:3A\x1b[57419u\x1b[57407u\x1b[127;3u\x1b[47:63;2u',
    ['ctrl-c', 'ctrl-c', 'escape', 'up', 'up', '8', 'alt-backspace', '?'],
  ],
  ['modifyOtherKeys', '\x1b[27;5;99~\x1b[27;1;27~\x1b[27;2;80~', ['ctrl-c', 'escape', 'p']],
  ['a sequence that another cuts short', '\x1b[1\x1b[D', ['left']],
  [
    'characters and controls',
    'Q+# \r\x03\x7f龍😀',
    ['q', '+', '#', 'space', 'enter', 'ctrl-c', 'backspace', '龍', '😀'],
  ],
  [
    'the mouse in both encodings',
    '\x1b[<0;5;3M\x1b[<32;6;3M\x1b[<0;6;3m\x1b[<65;1;1M\x1b[M !"',
    ['press 4,2', 'drag 5,2', 'release 5,2', 'wheel-down 0,0', 'press 0,1'],
  ],
  ['a paste, whatever it holds', '\x1b[200~a\rq\x1b[A\x1b[201~x', ['paste a\rq\x1b[A', 'x']],
  ['a paste that never ends', '\x1b[200~lost in transit', ['paste lost in transit']],
];

test.each(CASES)('%s, in one read or a character at a time', (_, input, expected) => {
  expect([decode(input), decode(...input)]).toEqual([expected, expected]);
});

test('Esc and a key are one key when they come together, and two when they are typed in turn', () => {
  expect(decode('\x1bb\x1bf\x1b\x1b[D')).toEqual(['alt-b', 'alt-f', 'word-left']);
  expect(decode('\x1b', 'q', '\x1b', '\x1b[A')).toEqual(['escape', 'q', 'escape', 'up']);
  expect(decode('\x1b\x03')).toEqual(['escape', 'ctrl-c']);
});

test('the rest of an arrow that comes too late is still an arrow, not a letter that steers', () => {
  expect(decode('\x1b', '', '[A')).toEqual(['escape', 'late-up']);
});

test('an arrow gets through after any junk', () => {
  const junk = fc.array(fc.constantFrom(...'\x1b\x1b[[O;<1Mm~a\0é', '\x1b[200~')).map((pieces) => pieces.join(''));
  const recovers = (text) => {
    expect(decode(text, '', '\x1b[A').at(-1)).toBe('up');
  };
  fc.assert(fc.property(junk, recovers), { seed: 1, numRuns: 300 });
});

test("Esc and Tab together are the Linux console's Shift-Tab", () => {
  expect(decode('\x1b\t')).toEqual(['shift-tab']);
});
