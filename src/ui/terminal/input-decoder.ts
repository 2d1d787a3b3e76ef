// biome-ignore-all lint/suspicious/noControlCharactersInRegex: terminal input is made of them
import type { Clock } from '../../core/tick-loop';
import { type InputEvent, namedKey, type Receipt } from '../kit/input';
import { decodeCharacter, decodeSequence, withAlt } from './key-codes';

export type TerminalEvent = InputEvent | Receipt;

const ESC = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const LONGEST_PASTE = 4096;

/** Esc is also how every arrow begins, and a slow line can put a gap after it. */
const ESCAPE_WAIT = 200;
const SEQUENCE_WAIT = 1000;
/** Alt sends Esc and the key together. With a longer gap than this between them, they were two keys. */
const ALT_GAP = 40;
/** How long after an Esc was given up on the rest of an arrow may still arrive. */
const LATE_TAIL_WAIT = 3000;

/** What may come late after an Esc and still belong to it: the rest of a sequence, or Backspace. */
const TAIL = /^[[O\x7f]/;
const ARROW_TAIL = /^((\[[0-9;]*|O)[A-D]|\[0n)/;

const SEQUENCE = /^\x1b(?:\[M[\s\S]{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|\[\d+\$|O[0-9;]*[@-~])/;
const UNFINISHED = /^\x1b(?:\[M[\s\S]{0,2}|\[\[|\[[0-?]{0,32}|O[0-9;]{0,8})?$/;

/**
 * Turns what a terminal sends into events, however it is split between reads. Neither blessed's decoder, which
 * breaks split arrows, nor Node's, which does not know the mouse, can do this.
 */
export class InputDecoder {
  private pending = '';
  private pasted: string | undefined;
  private cancelWait: (() => void) | undefined;
  private lastRead = 0;
  private gaveUpOnEscape = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly onEvents: (events: TerminalEvent[]) => void,
  ) {}

  feed(text: string): void {
    this.cancelWait?.();
    const events: TerminalEvent[] = [];
    const now = this.clock.now();
    if (this.isOnlyEscapes && now - this.lastRead > ALT_GAP) {
      const kept = TAIL.test(text) ? ESC : '';
      events.push(...Array.from(this.pending.slice(kept.length), () => namedKey('escape')));
      this.pending = kept;
    }
    // Or the tail would be typed, and its letter would steer the wrong way.
    const tail = now - this.gaveUpOnEscape < LATE_TAIL_WAIT ? ARROW_TAIL.exec(text)?.[0] : undefined;
    const arrow = tail && decodeSequence(ESC + tail);
    if (arrow) events.push(arrow.kind === 'key' ? { ...arrow, isLate: true } : arrow);
    [this.lastRead, this.gaveUpOnEscape] = [now, -Infinity];
    this.pending += text.slice(tail?.length);
    while (this.pending !== '' && (this.pasted === undefined ? this.takeKey(events) : this.takePaste(events)));
    if (this.pending !== '' || this.pasted !== undefined) {
      this.cancelWait = this.clock.after(this.isOnlyEscapes ? ESCAPE_WAIT : SEQUENCE_WAIT, () => this.giveUp());
    }
    if (events.length > 0) this.onEvents(events);
  }

  /** Stops waiting for the rest of a sequence. */
  stop(): void {
    this.cancelWait?.();
  }

  private get isOnlyEscapes(): boolean {
    return this.pasted === undefined && (this.pending === ESC || this.pending === ESC + ESC);
  }

  private takeKey(events: TerminalEvent[]): boolean {
    // Some terminals send Alt with an arrow as Esc and then the arrow.
    const isPrefixed = this.pending.startsWith(ESC + ESC);
    const rest = this.pending.slice(Number(isPrefixed));
    if (UNFINISHED.test(rest)) return false;
    const sequence = SEQUENCE.exec(rest)?.[0];
    const event = sequence && decodeSequence(sequence);
    if (isPrefixed && !(event && event.kind === 'key')) return this.take(1, namedKey('escape'), events);
    if (sequence === PASTE_START) this.pasted = '';
    if (sequence) {
      const key = isPrefixed && event && event.kind === 'key' ? withAlt(event) : event || undefined;
      return this.take(Number(isPrefixed) + sequence.length, key, events);
    }
    // A sequence that something else cut short is dropped, so that its start is not taken for Esc.
    const broken = /^\x1b\[[0-?]*/.exec(rest)?.[0];
    if (broken) return this.take(broken.length, undefined, events);
    if (rest.startsWith('\r\n')) return this.take(2, namedKey('enter'), events);
    const [first, second] = rest;
    // Esc and Ctrl-C, pressed in a hurry, must still end the program.
    if (first !== ESC || second === '\x03') return this.take(first.length, decodeCharacter(first), events);
    const key = decodeCharacter(second);
    return this.take(1 + second.length, key && withAlt(key), events);
  }

  private take(length: number, event: TerminalEvent | undefined, events: TerminalEvent[]): true {
    this.pending = this.pending.slice(length);
    if (event) events.push(event);
    return true;
  }

  private takePaste(events: TerminalEvent[]): boolean {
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
    const { pending, pasted, isOnlyEscapes } = this;
    this.pending = '';
    this.pasted = undefined;
    if (pasted !== undefined) this.onEvents([{ kind: 'paste', text: pasted + pending }]);
    else if (isOnlyEscapes) {
      this.gaveUpOnEscape = this.clock.now();
      this.onEvents(Array.from(pending, () => namedKey('escape')));
    }
  }
}
