import { clamp } from '../../../core/numbers';
import { widthOf } from '../../../core/text-cells';
import { nearestIn, range } from '../../../mazer/map/import/grid';
import type { MazeImport } from '../../../mazer/map/import/import-maze';
import { positionOf } from '../../../mazer/map/import/meanings';
import { lightness } from '../../../mazer/map/import/picture/colours';
import {
  type Clues,
  type Mark,
  type MarkMeaning,
  placeClue,
  type Rgb,
  type SourceDrawing,
} from '../../../mazer/map/import/source-maze';
import { leastExactSize } from '../../../mazer/map/miniature';
import { BLANK, startOf } from '../../../mazer/rules/map';
import type { App } from '../../app';
import type { Canvas, Size } from '../../kit/canvas';
import { type Key, sidewaysStep, upwardStep } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { BOLD, INVERSE, type Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { halfBlock } from '../../kit/widgets/big-text';
import { drawScreen } from '../../kit/widgets/chrome';

/** The colour of a picture's dot on the screen is the mean of this many pixels a side. */
const SAMPLES = 4;
const LEVELS = [0, 95, 135, 175, 215, 255];

const meaningStyle = (theme: Theme, meaning: MarkMeaning = 'floor'): Style =>
  ({
    wall: theme.accent,
    floor: theme.muted,
    start: theme.good | BOLD | INVERSE,
    food: theme.gold | BOLD,
    'left out': theme.bad,
  })[meaning];

/** The nearest of the 256 colours. */
function shadeOf(colour: Rgb): number {
  const isGrey = Math.max(...colour) - Math.min(...colour) < 16;
  const light = lightness(colour);
  if (isGrey && light > 4 && light < 244) return 232 + clamp(Math.round((light - 8) / 10), 0, 23);
  const levelOf = (part: number) => nearestIn(LEVELS, part);
  return 16 + 36 * levelOf(colour[0]) + 6 * levelOf(colour[1]) + levelOf(colour[2]);
}

export const isInDoubt = ({ questions }: MazeImport, { clue }: Mark): boolean =>
  questions.some(({ marks }) => marks?.includes(clue));

/** A character, or a swatch of a colour. */
export function markSample(
  theme: Theme,
  { clue, symbol, colour, meaning }: Mark,
  isLit: boolean,
): readonly [string, Style] {
  const style = isLit ? theme.gold | BOLD | (meaning === 'wall' ? 0 : INVERSE) : meaningStyle(theme, meaning);
  // The file is drawn with one character for each cell, however long the cell is in the file.
  if (!colour && symbol !== clue) return [`${clue} (shown as ${symbol})`, style];
  if (!colour) return [clue === ' ' ? 'space' : clue < ' ' ? 'label' : clue, style];
  return theme.hasShades ? ['██', theme.pen([shadeOf(colour), 0])] : [clue, style];
}

const columnsOfACell = ({ marks }: SourceDrawing): number =>
  marks.some((mark) => mark && mark.symbol > '~' && widthOf(mark.symbol) > 1) ? 2 : 1;

/** The room that a drawing takes. A picture fills `room`, unless that would lose the `detail` in it, given in dots. */
export function sourceSize(drawing: SourceDrawing, room: Size, detail: Size = { height: 0, width: 0 }): Size {
  const { height, width } = drawing.board;
  if (!drawing.palette) return { height, width: width * columnsOfACell(drawing) };
  const fitting = Math.min(room.width / width, (2 * room.height) / height);
  const scale = Math.max(fitting, Math.min(2, Math.max(detail.width / width, detail.height / height)));
  return { height: Math.ceil(Math.round(height * scale) / 2), width: Math.max(1, Math.round(width * scale)) };
}

function drawPicture(canvas: Canvas, shown: MazeImport, size: Size, top: number, left: number): void {
  const { theme } = canvas;
  const { board, marks, palette = [] } = shown.maze.drawing;
  const isLit = marks.map((mark) => mark !== undefined && isInDoubt(shown, mark));
  // The floor that is not in doubt fades towards grey.
  const faded = (colour: Rgb) => colour.map((part) => (part + 2 * 160) / 3);
  const colours = palette.map((colour, index) =>
    isLit.includes(true) && !isLit[index] && marks[index]?.meaning !== 'wall' ? faded(colour) : colour,
  );
  const colourAt = (x: number, y: number): Rgb => {
    const seen = range(SAMPLES ** 2).map((sample) => {
      const row = ((y + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES) * board.height) / (2 * size.height);
      const column = ((x + ((sample % SAMPLES) + 0.5) / SAMPLES) * board.width) / size.width;
      return colours[board.cells[board.position(Math.floor(row), Math.floor(column))]] ?? [0, 0, 0];
    });
    const mean = (part: number) => seen.reduce((total, colour) => total + colour[part], 0) / seen.length;
    return [mean(0), mean(1), mean(2)];
  };
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const [upper, lower] = [0, 1].map((half) => colourAt(left + x, 2 * (top + y) + half));
      if (theme.hasShades && theme.hasBlocks)
        canvas.put(x, y, '▀', theme.pen([shadeOf(upper), 0], [shadeOf(lower), 0]));
      else canvas.put(x, y, halfBlock(lightness(upper) < 120, lightness(lower) < 120), theme.text);
    }
  }
}

/** The file as it is: a picture in its colours, or a text with each character in the colour of its meaning. */
export function drawSource(canvas: Canvas, shown: MazeImport, size: Size, corner = { top: 0, left: 0 }): void {
  const { drawing } = shown.maze;
  if (drawing.palette) {
    drawPicture(canvas, shown, size, corner.top, corner.left);
    return;
  }
  const columns = columnsOfACell(drawing);
  const styles = drawing.marks.map((mark) => mark && markSample(canvas.theme, mark, isInDoubt(shown, mark))[1]);
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x + columns <= canvas.width; x += columns) {
      const code = drawing.board.rows[corner.top + y][Math.floor((corner.left + x) / columns)];
      const clue = drawing.marks[code]?.symbol;
      if (clue) canvas.text(x, y, clue < ' ' ? '*' : clue, styles[code]);
    }
  }
}

/** The file on the whole screen, with a cursor that puts the start or the goal on any cell of its floor. */
export class SourceScene implements Scene {
  readonly about = {
    title: 'The file',
    text: 'This is the file as it was read. Move to any place on its floor, and put the start or the goal there.',
  };
  /** The drawing's rows and columns that the cursor stops at, and which of them it is on. */
  private readonly stops: readonly (readonly number[])[];
  private at: readonly number[];

  constructor(
    private readonly app: App,
    private readonly shown: MazeImport,
    private readonly answer: (clues: Clues) => void,
  ) {
    const { board, rows, columns } = shown.maze;
    const first = startOf(board) >= 0 ? startOf(board) : Math.max(0, board.cells.indexOf(BLANK));
    this.stops = [rows, columns].map((lines) => [...new Set(lines)]);
    this.at = [rows[board.rowOf(first)], columns[board.columnOf(first)]].map((line, axis) =>
      nearestIn(this.stops[axis], line),
    );
  }

  get keys(): KeyTable {
    const { app, place } = this;
    const putting = (end: 'start' | 'goal') => ({
      hint: `${end} here`,
      when: typeof positionOf(this.shown.maze, place) === 'number',
      run: () => {
        app.pop();
        this.answer({ [end]: place });
      },
    });
    return [
      {
        keys: app.keysFor('up', 'down', 'left', 'right'),
        label: 'Arrows',
        hint: 'move',
        help: 'move; with Shift, ten cells at a time',
        run: (key) => this.move(key),
      },
      { keys: ['enter'], ...putting('start') },
      { keys: ['g'], ...putting('goal') },
      app.backKey,
    ];
  }

  draw(whole: Canvas): void {
    const { drawing, board } = this.shown.maze;
    drawScreen(whole, 'The file', `row,column ${this.place}`, hintsOf(this.keys));
    const room = whole.part(0, 1, whole.width, whole.height - 2);
    const least = leastExactSize(board);
    const size = sourceSize(drawing, room, { height: 2 * least.height, width: 2 * least.width });
    const canvas = room.middle(size);
    const y = Math.floor(((this.lineOn(0) + 0.5) * size.height) / drawing.board.height);
    const x = Math.floor(((this.lineOn(1) + (drawing.palette ? 0.5 : 0)) * size.width) / drawing.board.width);
    const top = clamp(y - (canvas.height >> 1), 0, size.height - canvas.height);
    const left = clamp(x - (canvas.width >> 1), 0, size.width - canvas.width);
    drawSource(canvas, this.shown, size, { top, left });
    canvas.put(x - left, y - top, 'o', meaningStyle(whole.theme, 'start'));
    canvas.focus(x - left, y - top);
  }

  private lineOn(axis: number): number {
    return this.stops[axis][this.at[axis]];
  }

  private get place(): string {
    return placeClue(this.lineOn(0), this.lineOn(1));
  }

  private move(key: Key): void {
    const direction = this.app.directionOf(key);
    const steps = [-upwardStep(direction), sidewaysStep(direction)];
    this.at = this.at.map((stop, axis) =>
      clamp(stop + steps[axis] * (key.shift ? 10 : 1), 0, this.stops[axis].length - 1),
    );
  }
}
