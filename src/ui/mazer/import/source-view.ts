import { widthOf } from '../../../core/text-cells';
import { range } from '../../../mazer/map/import/grid';
import type { Mark, MarkMeaning, SourceDrawing } from '../../../mazer/map/import/meanings';
import { lightness, type Rgb } from '../../../mazer/map/import/picture/colours';
import type { Canvas, Size } from '../../kit/canvas';
import { BOLD, INVERSE, type Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { halfBlock } from '../../kit/widgets/big-text';

/** Which part of something too large for its panel is shown: from 0, its top or left, to 1. */
export interface Scroll {
  readonly down: number;
  readonly across: number;
}

/** The colour of a picture's dot on the screen is the mean of this many pixels a side. */
const SAMPLES = 4;
const LEVELS = [0, 95, 135, 175, 215, 255];

export const meaningStyle = (theme: Theme, meaning: MarkMeaning): Style =>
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
  if (isGrey && light > 4 && light < 244) return 232 + Math.max(0, Math.min(23, Math.round((light - 8) / 10)));
  const levelOf = (part: number) =>
    LEVELS.findLastIndex((level, at) => at === 0 || part > (level + LEVELS[at - 1]) / 2);
  return 16 + 36 * levelOf(colour[0]) + 6 * levelOf(colour[1]) + levelOf(colour[2]);
}

/** A character, or a swatch of a colour. */
export function markSample(theme: Theme, { clue, colour, meaning }: Mark): readonly [string, Style] {
  if (!colour) return [clue === ' ' ? 'space' : clue < ' ' ? 'label' : clue, meaningStyle(theme, meaning)];
  return theme.hasShades ? ['██', theme.pen([shadeOf(colour), 0])] : [clue, meaningStyle(theme, meaning)];
}

const isPicture = ({ marks }: SourceDrawing): boolean => marks[0]?.colour !== undefined;

const columnsOfACell = ({ marks }: SourceDrawing): number =>
  marks.some((mark) => mark && mark.clue > '~' && widthOf(mark.clue) > 1) ? 2 : 1;

/** The room that a drawing takes. A picture fills `room`, unless that would lose the `detail` in it, given in dots. */
export function sourceSize(drawing: SourceDrawing, room: Size, detail: Size): Size {
  const { height, width } = drawing.board;
  if (!isPicture(drawing)) return { height, width: width * columnsOfACell(drawing) };
  const fitting = Math.min(room.width / width, (2 * room.height) / height);
  const scale = Math.max(fitting, Math.min(1, Math.max(detail.width / width, detail.height / height)));
  return { height: Math.ceil((height * scale) / 2), width: Math.max(1, Math.round(width * scale)) };
}

/** The first row and column to show of something of that size. */
export const scrolled = (whole: Size, panel: Size, { down, across }: Scroll): { top: number; left: number } => ({
  top: Math.round(down * Math.max(0, whole.height - panel.height)),
  left: Math.round(across * Math.max(0, whole.width - panel.width)),
});

function drawPicture(canvas: Canvas, { board, marks }: SourceDrawing, size: Size, top: number, left: number): void {
  const { theme } = canvas;
  const colourAt = (x: number, y: number): Rgb => {
    const seen = range(SAMPLES ** 2).map((sample) => {
      const row = ((y + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES) * board.height) / (2 * size.height);
      const column = ((x + ((sample % SAMPLES) + 0.5) / SAMPLES) * board.width) / size.width;
      return marks[board.cells[board.position(Math.floor(row), Math.floor(column))]]?.colour ?? [0, 0, 0];
    });
    const mean = (part: number) => seen.reduce((total, colour) => total + colour[part], 0) / seen.length;
    return [mean(0), mean(1), mean(2)];
  };
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const [upper, lower] = [0, 1].map((half) => colourAt(left + x, 2 * (top + y) + half));
      if (theme.hasShades && theme.hasBlocks)
        canvas.put(x, y, '▀', theme.pen([shadeOf(upper), 0], [shadeOf(lower), 0]));
      else canvas.put(x, y, halfBlock(lightness(upper) < 190, lightness(lower) < 190), theme.text);
    }
  }
}

/** The file as it is: a picture in its colours, or a text with each character in the colour of its meaning. */
export function drawSource(panel: Canvas, drawing: SourceDrawing, size: Size, scroll: Scroll): void {
  const canvas = panel.middle(size);
  const { top, left } = scrolled(size, canvas, scroll);
  if (isPicture(drawing)) {
    drawPicture(canvas, drawing, size, top, left);
    return;
  }
  const columns = columnsOfACell(drawing);
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x + columns <= canvas.width; x += columns) {
      const mark = drawing.marks[drawing.board.rows[top + y][Math.floor((left + x) / columns)]];
      if (mark) canvas.text(x, y, mark.clue < ' ' ? '*' : mark.clue, meaningStyle(canvas.theme, mark.meaning));
    }
  }
}
