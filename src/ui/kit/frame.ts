import { CONTINUED } from '../../core/text-cells';
import type { Style } from './style';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle that answers to a click. `click` may return the name of a key, which is then pressed. */
export interface Target extends Size {
  readonly left: number;
  readonly top: number;
  readonly click: () => string | undefined;
}

const FIRST_LONG = 0x10000;

export const SPACE_CODE = 32;
export const CONTINUED_CODE = 0;

/** The cells of one whole screen, row after row. They are numbers, so that wiping, copying and comparing are native. */
export class Frame implements Size {
  readonly codes: Int32Array;
  readonly styles: Int32Array;
  /** Where the terminal's cursor rests, for screen readers. */
  focus: { readonly x: number; readonly y: number } | undefined;
  targets: Target[] = [];
  wantsMouse = false;
  /** Beyond one UTF-16 unit, a character's code is its place in this list, from `FIRST_LONG`. */
  readonly longCharacters: string[] = [];
  private readonly longCodes = new Map<string, number>();

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.codes = new Int32Array(width * height).fill(SPACE_CODE);
    this.styles = new Int32Array(width * height);
  }

  codeOf(character: string): number {
    if (character.length === 1) return character.charCodeAt(0);
    if (character === CONTINUED) return CONTINUED_CODE;
    const code = this.longCodes.get(character) ?? FIRST_LONG + this.longCharacters.push(character) - 1;
    this.longCodes.set(character, code);
    return code;
  }

  characterOf(code: number): string {
    if (code >= FIRST_LONG) return this.longCharacters[code - FIRST_LONG];
    return code === CONTINUED_CODE ? CONTINUED : String.fromCharCode(code);
  }

  /** The cells as another frame would code them. */
  codesFor(other: Frame): Int32Array {
    return this.longCharacters.length === 0
      ? this.codes
      : this.codes.map((code) => other.codeOf(this.characterOf(code)));
  }

  wipe(style: Style): void {
    this.forgetTargets();
    this.codes.fill(SPACE_CODE);
    this.styles.fill(style);
  }

  /** What lies under a dialog cannot be clicked, and has lost the focus. */
  forgetTargets(): void {
    this.targets = [];
    this.wantsMouse = false;
    this.focus = undefined;
  }

  targetAt(x: number, y: number): Target | undefined {
    return this.targets.findLast(
      ({ left, top, width, height }) => x >= left && x < left + width && y >= top && y < top + height,
    );
  }

  toString(): string {
    const rowAt = (y: number) => {
      let row = '';
      for (let x = 0; x < this.width; x++) row += this.characterOf(this.codes[y * this.width + x]);
      return row;
    };
    return Array.from({ length: this.height }, (_, y) => rowAt(y).trimEnd()).join('\n');
  }
}
