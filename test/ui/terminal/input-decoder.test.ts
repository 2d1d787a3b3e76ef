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
    decoder.feed(read);
    clock.advance(read === '' ? 2000 : 150);
  }
  clock.advance(5000);
  return events.map((event) => {
    if (event.kind === 'key') return (event.shift ? 'shift-' : '') + event.name;
    return event.kind === 'paste' ? `paste ${event.text}` : `${event.action} ${event.x},${event.y}`;
  });
}

const CASES = [
  ['arrows in both encodings', '\x1b[A\x1bOB\x1b[C\x1bOD', ['up', 'down', 'right', 'left']],
  [
    'modified and named keys',
    '\x1b[1;2C\x1b[1;5D\x1b[3~\x1b[Z\x1b[5~',
    ['shift-right', 'left', 'delete', 'shift-tab', 'pageup'],
  ],
  ['focus events and function keys between arrows', '\x1b[I\x1b[A\x1b[O\x1b[15~\x1bOP\x1b[[A\x1b[B', ['up', 'down']],
  ['Esc alone, twice, and before a key', '\x1b\x1b[A\x1bq\x1b', ['escape', 'up', 'escape', 'q', 'escape']],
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

test('an arrow gets through after any junk', () => {
  const junk = fc.array(fc.constantFrom(...'\x1b\x1b[[O;<1Mm~a\0é', '\x1b[200~')).map((pieces) => pieces.join(''));
  const recovers = (text) => {
    expect(decode(text, '', '\x1b[A').at(-1)).toBe('up');
  };
  fc.assert(fc.property(junk, recovers), { seed: 1, numRuns: 300 });
});
