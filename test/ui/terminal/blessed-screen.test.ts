import { stripVTControlCharacters } from 'node:util';
import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random';
import { MEDALS } from '../../../src/mazer/race/medal';
import { Canvas } from '../../../src/ui/kit/canvas';
import { Frame } from '../../../src/ui/kit/frame';
import { makeTheme } from '../../../src/ui/kit/theme';
import { medalSpan } from '../../../src/ui/mazer/medal-styles';
import { BlessedScreen } from '../../../src/ui/terminal/blessed-screen';

function emulated(themeName = 'default') {
  const terminal = new xterm.Terminal({ cols: 30, rows: 6, allowProposedApi: true });
  const [screen, frame] = [new BlessedScreen(), new Frame(30, 6)];
  const canvas = Canvas.over(frame, makeTheme(themeName, { colours: 256, unicode: true }));
  const send = (text) => new Promise((done) => terminal.write(text, done));
  const buffer = () => terminal.buffer.active;
  const text = () => Array.from({ length: 6 }, (_, y) => buffer().getLine(y).translateToString().trimEnd()).join('\n');
  terminal.write(screen.enter(frame));
  return { screen, frame, canvas, send, buffer, text };
}

test('the terminal shows each frame, with its cursor on the focus, even after being wiped', async () => {
  const { screen, frame, canvas, send, buffer, text } = emulated();
  const random = new Random('frames');
  for (let round = 0; round < 200; round++) {
    const style = [canvas.theme.text, canvas.theme.alarm][random.below(2)];
    canvas.text(random.below(25), random.below(6), ['ab', '█▀', '龍', '   '][random.below(4)], style);
    canvas.focus(random.below(30), random.below(6));
    if (round % 50 === 49) await send(`\x1b[2J${screen.forget()}`);
    await send(screen.show(frame, true));
    expect(text()).toBe(frame.toString());
    expect({ x: buffer().cursorX, y: buffer().cursorY }).toEqual(frame.focus);
  }
  expect(screen.show(frame, true)).toBe('');
});

test('turning to ASCII draws again what stood still', async () => {
  const { screen, frame, canvas, send, text } = emulated();
  canvas.text(0, 0, '┌─┤ ►● Zoë ↑');
  await send(screen.show(frame, true) + screen.show(frame, false));
  expect(text().trim()).toBe('+-+ >* Zoe ^');
});

test("the terminal theme keeps the terminal's own background", async () => {
  const { screen, frame, canvas, send, buffer } = emulated('terminal');
  canvas.text(0, 0, 'a', canvas.theme.good);
  await send(screen.show(frame, true));
  const [letter, blank] = [0, 1].map((x) => buffer().getLine(0).getCell(x));
  expect([letter.isBgDefault(), letter.isFgDefault(), blank.isBgDefault()]).toEqual([true, false, true]);
});

test.each(MEDALS)('beside the %s medal, a change of one cell sends that cell alone', (medal) => {
  const { screen, frame, canvas } = emulated();
  canvas.spans(5, 0, [medalSpan(medal, canvas.theme)]);
  screen.show(frame, true);
  canvas.text(0, 0, '7');
  expect(stripVTControlCharacters(screen.show(frame, true))).toBe('7');
});
