// Types for the parts of libraries that we import by themselves.

// The published types cover only the package's index, which would bundle all seven of its generators.
declare module 'seedrandom/lib/tychei' {
  type State = Readonly<Record<'a' | 'b' | 'c' | 'd', number>>;
  export default function tychei(
    seed: string | number,
    options: { state: State | true },
  ): { int32: () => number; state: () => State };
}

// The parts of blessed that we use. Its index cannot be bundled, and the published types cover only that.
declare module 'blessed/lib/widgets/screen' {
  type Cell = [style: number, character: string];
  export type Line = Cell[] & { dirty: boolean };

  export default class Screen {
    constructor(options: { program: object; forceUnicode: boolean });
    /** What should be on the terminal. */
    lines: Line[];
    /** What blessed believes is on it. */
    olines: Line[];
    program: { cols: number; rows: number; take(): string };
    enter(): void;
    leave(): void;
    destroy(): void;
    realloc(): void;
    draw(firstRow: number, lastRow: number): void;
  }
}
