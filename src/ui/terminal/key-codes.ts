// biome-ignore-all lint/suspicious/noControlCharactersInRegex: terminal input is made of them
import { characterKey, type InputEvent, type Key, type Mouse, namedKey, type Receipt } from '../kit/input';

/** A terminal's answer to a status request. */
export const RECEIPT = '\x1b[0n';

const [SHIFT, ALT, CTRL] = [1, 2, 4];
const KITTY_RELEASE = '3';

const BY_LETTER: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
};
const BY_NUMBER = ['', 'home', 'insert', 'delete', 'end', 'pageup', 'pagedown', 'home', 'end'];
const CONTROLS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\x1b': 'escape',
};

/** Kitty's codes for the numeric keypad begin here, and run through its characters and then its named keys. */
const KITTY_KEYPAD = 57399;
const KEYPAD_CHARACTERS = '0123456789./*-+\r=,';
const KEYPAD_NAMES = ['left', 'right', 'up', 'down', 'pageup', 'pagedown', 'home', 'end', 'insert', 'delete'];

function mouseEvent(code: number, x: number, y: number, isRelease: boolean): Mouse | undefined {
  const button = code & 3;
  let action: Mouse['action'] = code & 32 ? 'drag' : 'press';
  if (code & 64 && button > 1) return undefined;
  if (code & 64) action = button === 0 ? 'wheel-up' : 'wheel-down';
  else if (isRelease || button === 3) action = 'release';
  return { kind: 'mouse', action, isRightButton: button === 2, x: x - 1, y: y - 1 };
}

export function decodeCharacter(character: string): Key | undefined {
  const code = character.charCodeAt(0);
  if (character in CONTROLS) return namedKey(CONTROLS[character]);
  if (code >= 1 && code <= 26) return namedKey(`ctrl-${String.fromCharCode(code + 96)}`);
  return code < 32 || (code >= 0x80 && code < 0xa0) ? undefined : characterKey(character);
}

/** Alt with a key is one key. It types nothing, and an arrow still steers. */
export function withAlt(key: Key): Key {
  // It is how the Linux console sends Shift-Tab, and a desktop keeps Alt-Tab for itself.
  if (key.name === 'tab') return namedKey('tab', true);
  const isMotion = [...Object.values(BY_LETTER), 'delete'].includes(key.name) && key.name !== 'enter';
  return isMotion ? { ...key, byWord: true } : namedKey(`alt-${key.name}`);
}

function modified(key: Key | undefined, modifiers: number): Key | undefined {
  if (!key) return undefined;
  if (modifiers & CTRL && key.text !== '') return namedKey(`ctrl-${key.name}`);
  if (modifiers & (ALT | CTRL) && key.name !== 'escape') return withAlt(key);
  if (modifiers & SHIFT) return key.text === '' ? { ...key, shift: true } : characterKey(key.text.toUpperCase());
  return key;
}

/** A key that the kitty or modifyOtherKeys protocol gives by its code point. */
function keyOfCode(code: number): Key | undefined {
  const index = code - KITTY_KEYPAD;
  if (index >= 0 && index < KEYPAD_CHARACTERS.length) return decodeCharacter(KEYPAD_CHARACTERS[index]);
  const name = KEYPAD_NAMES[index - KEYPAD_CHARACTERS.length];
  if (name) return namedKey(name);
  // The private-use codes are keys such as Shift by itself.
  const isCharacter = code < 0xd800 || (code > 0xf8ff && code <= 0x10ffff);
  return isCharacter ? decodeCharacter(String.fromCodePoint(code)) : undefined;
}

function decodeKey(sequence: string): Key | undefined {
  const last = sequence.slice(-1);
  const isSingleShift = sequence[1] === 'O';
  const parameters = sequence.slice(2, -1);
  if (!/^[\d:;]*$/.test(parameters)) return undefined;
  const [[number, shifted], [held, event] = [], [other] = []] = parameters.split(';').map((part) => part.split(':'));
  const modifiers = Number(held || 1) - 1;
  if (event === KITTY_RELEASE) return undefined;

  // The keypad in application mode sends its characters 64 places further on.
  if (isSingleShift && last >= 'j' && last <= 'y') return characterKey(String.fromCharCode(last.charCodeAt(0) - 64));
  // The keypad's 5, with Num Lock off. The Linux console ends it with G.
  if (last === 'E' || sequence === '\x1b[G' || (last === '~' && number === '57427')) return characterKey('5');
  if (last === 'u') return number ? modified(keyOfCode(Number(shifted || number)), modifiers) : undefined;
  if (last === '~' && number === '27' && other) return modified(keyOfCode(Number(other)), modifiers);
  if (last === 'Z') return namedKey('tab', true);
  // rxvt sends an arrow's letter in lower case for Shift or Ctrl.
  if (last >= 'a' && last <= 'd')
    return modified(namedKey(BY_LETTER[last.toUpperCase()]), isSingleShift ? CTRL : SHIFT);
  const name = '~$^'.includes(last) ? BY_NUMBER[Number(number)] : BY_LETTER[last];
  return name ? modified(namedKey(name), modifiers) : undefined;
}

/** `undefined` for sequences that mean nothing here, such as function keys and focus events. */
export function decodeSequence(sequence: string): InputEvent | Receipt | undefined {
  if (sequence === RECEIPT) return { kind: 'receipt' };
  if (sequence.startsWith('\x1b[M')) {
    const [code, x, y] = [3, 4, 5].map((index) => sequence.charCodeAt(index) - 32);
    return mouseEvent(code, x, y, false);
  }
  const mouse = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
  if (mouse) return mouseEvent(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]), mouse[4] === 'm');
  return decodeKey(sequence);
}
