import { fitted, widthOf } from '../../../core/text-cells';
import { CHAPTERS } from '../../../mazer/campaign/chapters';
import { clockText, halfTicksOf } from '../../../mazer/race/time';
import type { Speed } from '../../../mazer/rules/rules';
import type { Canvas, Span } from '../../kit/canvas';
import type { List, RowStyle } from '../../kit/widgets/list';
import { medalOfBest } from '../campaign/medal-board';
import { chapterStyle } from '../maze-styles';
import { medalMark, medalSpan } from '../medal-styles';
import type { PickerRow, Playable } from './picker-rows';

const CHAPTER_WIDTH = Math.max(...CHAPTERS.map(({ name }) => name.length)) + 1;
const LEAST_NAME_WIDTH = 13;
/** For the selection's mark and the scroll bar. */
const MARGINS = 3;

interface Column {
  readonly heading: string;
  readonly width: number;
  figure(map: Playable, speed: Speed): string | number;
}

function parTime({ par }: Playable, speed: Speed): string {
  return par?.verdict === 'clearable'
    ? `${par.exact ? '' : '~'}${clockText(2 * par.ticks, speed)}`
    : par
      ? 'none'
      : '…';
}

const COLUMNS: readonly Column[] = [
  { heading: 'Food', width: 5, figure: ({ food }) => food },
  { heading: 'Par', width: 9, figure: parTime },
  { heading: 'Best', width: 8, figure: ({ best }, speed) => (best ? clockText(halfTicksOf(best), speed) : '-') },
];
const BEST_SCORE: Column = { heading: 'Best', width: 5, figure: ({ best }) => best?.score ?? '-' };
const FULL_WIDTH = MARGINS + CHAPTER_WIDTH + LEAST_NAME_WIDTH + 22 + 13;

/** A narrow list has only the best and the medal's mark: the rest is then in the panels beside it. */
function layoutFor(listWidth: number, speed: Speed) {
  const isFull = listWidth >= FULL_WIDTH;
  const columns = isFull ? COLUMNS : [BEST_SCORE];
  const medalLeft = listWidth - MARGINS - (isFull ? 11 : 2);
  const figuresLeft = medalLeft - (isFull ? 2 : 1) - columns.reduce((total, { width }) => total + width, 0);
  return { speed, isFull, columns, figuresLeft, medalLeft };
}

type Layout = ReturnType<typeof layoutFor>;

function drawRow(line: Canvas, row: PickerRow, style: RowStyle, layout: Layout, namesChapter: boolean): void {
  const { theme } = line;
  const { step, playable, unplayable } = row;
  const { isFull, columns, figuresLeft, medalLeft } = layout;
  const write = (x: number, [text, usual]: Span) => line.text(x, 0, text, style(usual));
  const verdict = unplayable?.foreignKind
    ? isFull
      ? 'can be imported'
      : 'import'
    : isFull
      ? 'cannot be played yet'
      : 'broken';

  if (step) {
    if (namesChapter) write(0, [step.chapter.name, chapterStyle(theme, step.chapter)]);
    write(CHAPTER_WIDTH, ['│', chapterStyle(theme, step.chapter)]);
    write(CHAPTER_WIDTH + 2, [fitted(isFull ? row.name : step.name, figuresLeft - CHAPTER_WIDTH - 2), theme.text]);
  } else {
    const suffix = row.owner ? ` (${row.owner})` : '';
    write(write(0, [fitted(row.name, figuresLeft - widthOf(suffix)), theme.text]), [suffix, theme.muted]);
  }
  if (unplayable) write(figuresLeft + 1, [verdict, unplayable.foreignKind ? theme.accent : theme.bad]);
  if (!playable) return;
  write(figuresLeft, [
    columns.map(({ figure, width }) => `${figure(playable, layout.speed)}`.padStart(width)).join(''),
    theme.text,
  ]);
  const medal = playable.par && medalOfBest(playable.best, playable.par);
  if (medal) write(medalLeft, (isFull ? medalSpan : medalMark)(medal, theme));
}

/** The headings, and the list under them. A chapter is named on the first of its rows that shows. */
export function drawPickerList(canvas: Canvas, list: List<PickerRow>, speed: Speed): void {
  const { theme } = canvas;
  const layout = layoutFor(canvas.width, speed);
  const headings = canvas.part(0, 0, canvas.width, 1);
  headings.fill(theme.bar);
  headings.text(2, 0, `${'Chapter'.padEnd(CHAPTER_WIDTH + 2)}Map`, theme.bar);
  headings.text(
    2 + layout.figuresLeft,
    0,
    layout.columns.map(({ heading, width }) => heading.padStart(width)).join(''),
    theme.bar,
  );
  if (layout.isFull) headings.text(2 + layout.medalLeft, 0, 'Medal', theme.bar);
  if (list.items.length === 0) canvas.text(2, 1, 'No map has that in its name.', theme.muted);
  let above: PickerRow | undefined;
  list.draw(canvas.part(0, 1), (line, row, style) => {
    drawRow(line, row, style, layout, row.step?.chapter !== above?.step?.chapter);
    above = row;
  });
}
