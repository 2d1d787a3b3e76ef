// biome-ignore-all lint/suspicious/noControlCharactersInRegex: terminal input is made of them
import type { Clock } from '../../core/tick-loop';
import { characterKey, type InputEvent, type Mouse, namedKey } from '../kit/input';

const ESC = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const LONGEST_PASTE = 4096;

/** Esc is also how every arrow begins, and a slow line can put a gap after it. */
const ESCAPE_WAIT = 200;
const SEQUENCE_WAIT = 1000;

const SEQUENCE = /^\x1b(?:\[M[\s\S]{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|\[\d+\$|O[0-9;]*[@-~])/;
const UNFINISHED = /^\x1b(?:\[M[\s\S]{0,2}|\[\[|\[[0-?]{0,32}|O[0-9;]{0,8})?$/;

const BY_LETTER = new Map(
  Object.entries({ A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', M: 'enter' }),
);
const BY_NUMBER = ['', 'home', 'insert', 'delete', 'end', 'pageup', 'pagedown', 'home', 'end'];
const CONTROLS = new Map(
  Object.entries({
    '\r': 'enter',
    '\n': 'enter',
    '\t': 'tab',
    '\x7f': 'backspace',
    '\b': 'backspace',
    [ESC]: 'escape',
  }),
);

function mouseEvent(code: number, x: number, y: number, isRelease: boolean): Mouse | undefined {
  const button = code & 3;
  let action: Mouse['action'] = code & 32 ? 'drag' : 'press';
  if (code & 64 && button > 1) return undefined;
  if (code & 64) action = button === 0 ? 'wheel-up' : 'wheel-down';
  else if (isRelease || button === 3) action = 'release';
  return { kind: 'mouse', action, isRightButton: button === 2, x: x - 1, y: y - 1 };
}

/** `undefined` for sequences that mean nothing here, such as function keys and focus events. */
function decodeSequence(sequence: string): InputEvent | undefined {
  const last = sequence.slice(-1);
  if (sequence.startsWith('\x1b[M')) {
    const [code, x, y] = [3, 4, 5].map((index) => sequence.charCodeAt(index) - 32);
    return mouseEvent(code, x, y, false);
  }
  const mouse = /^\x1b\[<(\d+);(\d+);(\d+)[Mm]$/.exec(sequence);
  if (mouse) return mouseEvent(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]), last === 'm');
  if (sequence === '\x1b[Z') return namedKey('tab', true);
  const [, number, modifier] = /^\x1b[[O](\d*)(?:;(\d+))?[A-Z~]$/.exec(sequence) ?? [];
  if (number === undefined) return undefined;
  const name = last === '~' ? BY_NUMBER[Number(number)] : BY_LETTER.get(last);
  return name ? namedKey(name, modifier === '2') : undefined;
}

function decodeCharacter(character: string): InputEvent | undefined {
  const code = character.charCodeAt(0);
  const control = CONTROLS.get(character);
  if (control) return namedKey(control);
  if (code >= 1 && code <= 26) return namedKey(`ctrl-${String.fromCharCode(code + 96)}`);
  return code < 32 || (code >= 0x80 && code < 0xa0) ? undefined : characterKey(character);
}

/**
 * Turns what a terminal sends into events, however it is split between reads. Neither blessed's decoder, which
 * breaks split arrows, nor Node's, which does not know the mouse, can do this.
 */
export class InputDecoder {
  private pending = '';
  private pasted: string | undefined;
  private cancelWait: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly onEvents: (events: InputEvent[]) => void,
  ) {}

  feed(text: string): void {
    this.cancelWait?.();
    this.pending += text;
    const events: InputEvent[] = [];
    while (this.pending !== '' && (this.pasted === undefined ? this.takeKey(events) : this.takePaste(events)));
    if (this.pending !== '' || this.pasted !== undefined) {
      const isEscape = this.pending === ESC && this.pasted === undefined;
      this.cancelWait = this.clock.after(isEscape ? ESCAPE_WAIT : SEQUENCE_WAIT, () => this.giveUp());
    }
    if (events.length > 0) this.onEvents(events);
  }

  private takeKey(events: InputEvent[]): boolean {
    const { pending } = this;
    if (UNFINISHED.test(pending)) return false;
    const sequence = SEQUENCE.exec(pending)?.[0];
    // A sequence that something else cut short is dropped, so that its start is not taken for Esc.
    const broken = sequence ? undefined : /^\x1b\[[0-?]*/.exec(pending)?.[0];
    const [character] = pending.startsWith('\r\n') ? ['\r\n'] : pending;
    this.pending = pending.slice((sequence ?? broken ?? character).length);
    if (sequence === PASTE_START) this.pasted = '';
    if (broken) return true;
    const event = sequence ? decodeSequence(sequence) : decodeCharacter(character === '\r\n' ? '\r' : character);
    if (event) events.push(event);
    return true;
  }

  private takePaste(events: InputEvent[]): boolean {
    const end = this.pending.indexOf(PASTE_END);
    // The end mark may itself be split, so its length is held back.
    const taken = end >= 0 ? end : Math.max(0, this.pending.length - PASTE_END.length);
    const text = (this.pasted + this.pending.slice(0, taken)).slice(0, LONGEST_PASTE);
    this.pending = this.pending.slice(end >= 0 ? end + PASTE_END.length : taken);
    this.pasted = end >= 0 ? undefined : text;
    if (end >= 0) events.push({ kind: 'paste', text });
    return end >= 0;
  }

  private giveUp(): void {
    const { pending, pasted } = this;
    this.pending = '';
    this.pasted = undefined;
    if (pasted !== undefined) this.onEvents([{ kind: 'paste', text: pasted + pending }]);
    else if (pending === ESC) this.onEvents([namedKey('escape')]);
  }
}
