import type { Board } from '../../core/board';
import { counted } from '../../core/text';
import { fitted } from '../../core/text-cells';
import type { BoardProblem } from '../../mazer/map/check';
import type { MapReading } from '../../mazer/map/map-text';
import type { Canvas } from '../kit/canvas';
import { type Binding, hintsOf, type KeyTable } from '../kit/keys';
import type { Scene } from '../kit/scene';
import type { Stage } from '../kit/stage';
import { drawBox, drawHints } from '../kit/widgets/chrome';
import { List } from '../kit/widgets/list';

const MOST_ROWS = 6;
/** Under the list: two rows for the remedy, and one for the keys. */
const FOOT_ROWS = 3;
const REFITTED = 'it has been cut or padded to fit: see that it looks right, and save';

export interface Mistake {
  /** Absent for a fault of the whole map. */
  readonly position?: number;
  readonly fault: string;
  readonly remedy: string;
}

/** Every message of the check is a fault, a semicolon and a remedy. */
function mistakeAt(position: number | undefined, message: string, remedy?: string): Mistake {
  const [fault, ...rest] = message.split('; ');
  return { position, fault, remedy: remedy ?? rest.join('; ') };
}

/** All that `map check` would list. A fault in the file's form stands until its cell is painted, or the map saved. */
export function mistakesOf(
  board: Board,
  problems: readonly BoardProblem[],
  reading: MapReading | undefined,
): Mistake[] {
  const isAsRead = (position: number) =>
    board.width === reading?.board.width && board.cells[position] === reading.board.cells[position];
  const ofForm = reading?.problems.map((problem) =>
    mistakeAt(reading.positionOf(problem), problem.message, problem.isOfSize ? REFITTED : undefined),
  );
  return [
    ...(ofForm ?? []).filter(({ position = 0 }) => isAsRead(position)),
    ...problems.map(({ position, message }) => mistakeAt(position, message)),
  ];
}

/** Row and column from 1. */
export const placeOn = (board: Board, position: number | undefined): string =>
  position === undefined ? '' : `${board.rowOf(position) + 1}:${board.columnOf(position) + 1}`;

interface MistakeList {
  readonly board: Board;
  readonly mistakes: readonly Mistake[];
  /** Other ways out than mending. */
  readonly keys: readonly Binding[];
  /** Puts the editor's cursor on one. */
  goTo(index: number): void;
  /** The row of the window that the cursor is on, and the first beneath the map. */
  cursorRow(): number;
  mapBottom(): number;
}

/** A map's mistakes over the editor, whose cursor follows the selection. */
export class MistakesScene implements Scene {
  readonly isOverlay = true;
  readonly about = {
    title: 'Mistakes',
    text: 'Rows of the wrong length have been cut or padded, and stray characters made blanks. Saving keeps the old file as a .bak.',
  };
  private readonly list: List<Mistake>;

  constructor(
    private readonly stage: Stage,
    private readonly shown: MistakeList,
  ) {
    this.list = new List(shown.mistakes);
    shown.goTo(0);
  }

  get keys(): KeyTable {
    const { stage, list, shown } = this;
    return [
      list.binding(stage, 'go to each', () => shown.goTo(list.index)),
      { keys: ['enter'], hint: 'mend it', run: () => stage.pop() },
      ...shown.keys,
      { ...stage.backKey, hint: 'close' },
    ];
  }

  /** At the bottom of the window, or at its top if it would hide the cursor there. */
  draw(canvas: Canvas): void {
    const { list, shown } = this;
    const { theme } = canvas;
    const rows = Math.min(list.items.length, Math.max(MOST_ROWS, (canvas.height >> 1) - FOOT_ROWS - 3));
    const height = rows + FOOT_ROWS + 2;
    const low = Math.min(canvas.height - height, shown.mapBottom());
    const frame = shown.cursorRow() < low ? canvas.part(0, low) : canvas.part(0, 0, canvas.width, height);
    const box = drawBox(frame, `This map has ${counted(list.items.length, 'mistake')}`, theme.accent);
    const drawRow = (row: Canvas, { position, fault }: Mistake, style: (usual: number) => number) => {
      row.text(0, 0, placeOn(shown.board, position), style(theme.strong));
      row.text(8, 0, fitted(fault, row.width - 8), style(theme.text));
    };
    list.draw(box.part(0, 0, box.width, rows), drawRow, () => shown.goTo(list.index));
    const { remedy } = list.selected;
    box.part(2, rows, box.width - 4, 2).paragraph(
      0,
      remedy.replace(/^./, (first) => first.toUpperCase()),
      theme.gold,
    );
    drawHints(box, hintsOf(this.keys));
  }
}
