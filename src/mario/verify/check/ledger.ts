export interface Problem {
  /** `null` when it concerns the file as a whole. */
  readonly line: number | null;
  readonly message: string;
  /** How often this fault occurs, and its first few lines. */
  readonly count: number;
  readonly lines: readonly number[];
}

interface Entry {
  readonly line: number;
  readonly message: string;
  readonly isEcho: boolean;
}

interface Kind {
  count: number;
  readonly entries: Entry[];
}

/** A fault seen more often than this is a habit of the program, and is reported once with a count. */
const MOST_LISTED = 2;
const MOST_LINES = 6;

export const singleProblem = (line: number | null, message: string): Problem => ({
  line,
  message,
  count: 1,
  lines: line === null ? [] : [line],
});

/** Collects faults by kind, in bounded memory, and keeps a slip from being reported again through its effects. */
export class Ledger {
  /** Every fault noted, echoes included. */
  count = 0;
  /** Whether a slip has been noted in the present move. */
  isDisputed = false;
  private readonly kinds = new Map<string, Kind>();
  private move = 0;
  private lastSlipMove = -Infinity;

  nextMove(): void {
    this.move++;
    this.isDisputed = false;
  }

  /** A fault that is one whatever came before. */
  fault(kind: string, line: number, message: string): void {
    this.add(kind, line, message, false);
  }

  /** A fault of the whole log's, met on every move. It is counted for the report, but weighs nothing. */
  habit(kind: string, line: number, message: string): void {
    this.add(kind, line, message, false);
    this.count--;
  }

  /** A disagreement between two parts of the log. Just after another, it is most likely an echo of that one. */
  slip(kind: string, line: number, message: string): void {
    const isEcho = this.move - this.lastSlipMove <= 1;
    if (!isEcho) this.lastSlipMove = this.move;
    this.isDisputed = true;
    this.add(kind, line, message, isEcho);
  }

  problems(): Problem[] {
    return [...this.kinds.values()].flatMap(({ count, entries }) => {
      if (count <= MOST_LISTED) {
        return entries.filter(({ isEcho }) => !isEcho).map(({ line, message }) => singleProblem(line, message));
      }
      return { line: entries[0].line, message: entries[0].message, count, lines: entries.map(({ line }) => line) };
    });
  }

  private add(name: string, line: number, message: string, isEcho: boolean): void {
    this.count++;
    const kind = this.kinds.get(name) ?? { count: 0, entries: [] };
    this.kinds.set(name, kind);
    if (kind.count++ < MOST_LINES) kind.entries.push({ line, message, isEcho });
  }
}
