import { clamp } from '../../../core/numbers';
import { CONTROL_CHARACTERS } from '../../../core/text';
import { graphemes, widthOf } from '../../../core/text-cells';
import type { Canvas } from '../canvas';
import type { Key } from '../input';
import { INVERSE } from '../style';

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes in a paste are dropped whole
const ESCAPE_CODES = /\x1b\[[0-?]*[ -/]*[@-~]/g;
/** Accents can be stacked on one letter without end. */
const MOST_UNITS_A_CHARACTER = 16;

/** One line of text to edit. */
export class TextField {
  private characters: string[] = [];
  private cursor = 0;
  /** The text is only a suggestion, and typing replaces it. */
  private isOffer = false;

  constructor(
    private readonly mostCharacters: number,
    offer = '',
  ) {
    this.insert(offer);
    this.isOffer = offer !== '';
  }

  get value(): string {
    return this.characters.join('');
  }

  set value(text: string) {
    this.isOffer = true;
    this.insert(text);
  }

  /** Line ends become spaces and control characters are dropped, so a paste can only ever be text. */
  insert(text: string): void {
    const clean = text
      .replace(ESCAPE_CODES, '')
      .replace(/^[\r\n]+|[\r\n]+$/g, '')
      .replace(/[\t\r\n]+/g, ' ')
      .replace(CONTROL_CHARACTERS, '');
    if (this.isOffer) this.erase(0, this.characters.length);
    const after = this.characters.slice(this.cursor);
    // Split afresh, because an accent or a joined emoji arrives in pieces.
    const before = graphemes(this.characters.slice(0, this.cursor).join('') + clean)
      .slice(0, this.mostCharacters - after.length)
      .map((character) => [...character].slice(0, MOST_UNITS_A_CHARACTER).join(''));
    this.characters = [...before, ...after];
    this.moveTo(before.length);
  }

  key({ name, text, byWord }: Key): void {
    const { cursor, isOffer } = this;
    const { length } = this.characters;
    if (text) this.insert(text);
    else if (name === 'ctrl-u' || (isOffer && (name === 'backspace' || name === 'delete'))) this.erase(0, length);
    else if (name === 'alt-backspace' || name === 'ctrl-w') this.erase(this.wordEdge(-1), cursor);
    else if (name === 'alt-d' || (byWord && name === 'delete')) this.erase(cursor, this.wordEdge(1));
    else if (name === 'alt-b' || (byWord && name === 'left')) this.moveTo(this.wordEdge(-1));
    else if (name === 'alt-f' || (byWord && name === 'right')) this.moveTo(this.wordEdge(1));
    else if (name === 'backspace') this.erase(Math.max(0, cursor - 1), cursor);
    else if (name === 'delete') this.erase(cursor, cursor + 1);
    else if (name === 'left' || name === 'right') this.moveTo(cursor + (name === 'left' ? -1 : 1));
    else if (name === 'home' || name === 'ctrl-a') this.moveTo(0);
    else if (name === 'end' || name === 'ctrl-e') this.moveTo(length);
  }

  /** On the canvas's first row, scrolled so that the cursor shows. */
  draw(canvas: Canvas): void {
    const { theme } = canvas;
    const row = canvas.part(0, 0, canvas.width, 1);
    row.fill(theme.field);
    const shown = [...this.characters, ' '];
    let first = this.cursor;
    for (let room = row.width - widthOf(shown[first]); first > 0 && room >= widthOf(shown[first - 1]); first--) {
      room -= widthOf(shown[first - 1]);
    }
    for (let index = first, x = 0; index < shown.length && x < row.width; index++) {
      const style = index === this.cursor ? theme.field | INVERSE : this.isOffer ? theme.selected : theme.field;
      if (index === this.cursor) row.focus(x);
      x = row.text(x, 0, shown[index], style);
    }
  }

  /** Where the word before the cursor begins, or the one after it ends. A path's parts are words too. */
  private wordEdge(way: -1 | 1): number {
    let edge = this.cursor;
    const next = () => this.characters[way < 0 ? edge - 1 : edge];
    for (const isGap of [true, false]) while (next() !== undefined && /[ /\\]/.test(next()) === isGap) edge += way;
    return edge;
  }

  private erase(from: number, to: number): void {
    this.characters.splice(from, to - from);
    this.moveTo(from);
  }

  private moveTo(cursor: number): void {
    this.cursor = clamp(cursor, 0, this.characters.length);
    this.isOffer = false;
  }
}
