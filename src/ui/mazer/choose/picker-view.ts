import { clamp } from '../../../core/numbers';
import { fitted, widthOf } from '../../../core/text-cells';
import { CAMPAIGN, CHAPTERS } from '../../../mazer/campaign/chapters';
import { describePar } from '../../../mazer/par/par';
import { clockText, halfTicksOf, parTimeText } from '../../../mazer/race/time';
import { NO_NAME } from '../../../mazer/results/player';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import type { Speed } from '../../../mazer/rules/rules';
import type { Canvas, Size, Span } from '../../kit/canvas';
import type { Theme } from '../../kit/theme';
import { drawBox, drawNotice, type Notice, problemNotice } from '../../kit/widgets/chrome';
import type { List, RowStyle } from '../../kit/widgets/list';
import { medalOfBest } from '../campaign/medal-board';
import { drawMapPreview } from '../map-preview';
import { chapterStyle } from '../maze-styles';
import { medalMark, medalSpan } from '../medal-styles';
import { drawRuns, type ResultTable } from '../run-table';
import { drawMedalLadder } from './panels';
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
  return par?.verdict === 'clearable' ? parTimeText(par, speed) : par ? 'none' : '…';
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

  if (step) {
    if (namesChapter) write(0, [step.chapter.name, chapterStyle(theme, step.chapter)]);
    write(CHAPTER_WIDTH, ['│', chapterStyle(theme, step.chapter)]);
    write(CHAPTER_WIDTH + 2, [fitted(isFull ? row.name : step.name, figuresLeft - CHAPTER_WIDTH - 2), theme.text]);
  } else {
    const suffix = row.owner ? ` (${row.owner})` : '';
    write(write(0, [fitted(row.name, figuresLeft - widthOf(suffix)), theme.text]), [suffix, theme.muted]);
  }
  if (unplayable) write(figuresLeft + 1, unplayable.foreignKind ? ['import', theme.accent] : ['broken', theme.bad]);
  if (!playable) return;
  write(figuresLeft, [
    columns.map(({ figure, width }) => `${figure(playable, layout.speed)}`.padStart(width)).join(''),
    theme.text,
  ]);
  const medal = playable.par && medalOfBest(playable.best, playable.par);
  if (medal) write(medalLeft, (isFull ? medalSpan : medalMark)(medal, theme));
}

/** The headings, and the list under them. A chapter is named on the first of its rows that shows. */
function drawPickerList(canvas: Canvas, list: List<PickerRow>, speed: Speed): void {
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

const LIST_WIDTH = { least: 40, most: 80 };
const LONGEST_PATH = 52;
const PANEL_ROWS = { least: 7, most: 14 };

export interface PickerState {
  readonly list: List<PickerRow>;
  /** Of the selected map. */
  readonly leaders: ResultTable | undefined;
  readonly speed: Speed;
  readonly notice: Notice | undefined;
}

/** Whether a window has room for a full-size preview beside the list. */
export const isSideBySide = ({ width, height }: Size): boolean =>
  width >= MAP_WIDTH + LIST_WIDTH.least && height >= MAP_HEIGHT + 4;

function warningOf({ playable, unplayable }: PickerRow): Notice | undefined {
  if (unplayable?.foreignKind) {
    return { text: `This is ${unplayable.foreignKind}. Enter shows it as a Mazer map.`, tone: 'gold' };
  }
  if (unplayable)
    return problemNotice(
      unplayable.board ? `Enter lists its mistakes in the editor. ${unplayable.problem}` : unplayable.problem,
    );
  if (!playable?.par || playable.par.verdict === 'clearable') return undefined;
  return problemNotice(`This map ${describePar(playable.par, playable.course.difficulty)}.`);
}

function ideaOf({ step, club, opened, playable }: PickerRow, theme: Theme): Span[] {
  if (playable?.rival) return [[`A challenge from ${playable.rival.player ?? NO_NAME}`, theme.text]];
  if (opened) return [[fitted(opened.shortPath, LONGEST_PATH, 'end'), theme.muted]];
  if (club) return [[`From the club, cleared by ${club.record.player ?? NO_NAME}`, theme.text]];
  if (!step) return [];
  return [
    [`${step.number}/${CAMPAIGN.length}  `, chapterStyle(theme, step.chapter)],
    [step.idea, theme.text],
  ];
}

const figuresOf = ({ playable }: PickerRow, speed: Speed): string =>
  playable?.par ? `${playable.food} food, ${describePar(playable.par, playable.course.difficulty, speed)}` : '';

function drawCaption(canvas: Canvas, row: PickerRow, notice: Notice | undefined, speed: Speed): void {
  const { theme } = canvas;
  if (notice) drawNotice(canvas.part(1, 0, canvas.width - 2), notice);
  else {
    canvas.centred(0, ...(row.step || row.opened ? ideaOf(row, theme) : [[row.name, theme.strong] as const]));
    canvas.centred(1, [figuresOf(row, speed), theme.muted]);
  }
}

function drawPreview(canvas: Canvas, row: PickerRow | undefined): void {
  const board = row?.playable?.map.board ?? row?.unplayable?.board;
  if (board) drawMapPreview(canvas, board, row?.step?.chapter);
  else if (row) canvas.centred(canvas.height >> 1, ['No picture', canvas.theme.muted]);
}

function drawPanels(canvas: Canvas, { list, leaders, speed }: PickerState): void {
  const half = canvas.width >> 1;
  const panel = (x: number, title: string) => drawBox(canvas.part(x, 0, half), title).part(1, 0, half - 4);
  const playable = list.selected?.playable;
  if (playable) drawMedalLadder(panel(0, 'Medals'), playable, speed);
  if (leaders) drawRuns(panel(half, 'Top ten'), leaders);
}

function drawSideBySide(body: Canvas, state: PickerState, notice: Notice | undefined): void {
  const { list } = state;
  const previewWidth = MAP_WIDTH * (body.width >= 2 * MAP_WIDTH + LIST_WIDTH.least ? 2 : 1);
  const listWidth = clamp(body.width - previewWidth, LIST_WIDTH.least, LIST_WIDTH.most);
  drawPickerList(body.part(0, 0, listWidth), list, state.speed);
  const side = body.part(listWidth, 0);
  drawPreview(side.part(0, 0, side.width, MAP_HEIGHT), list.selected);
  const gap = Number(side.height >= MAP_HEIGHT + PANEL_ROWS.most);
  if (list.selected) drawCaption(side.part(0, MAP_HEIGHT + gap, side.width, 2), list.selected, notice, state.speed);
  const below = side.part(0, MAP_HEIGHT + 2 + 2 * gap, side.width, PANEL_ROWS.most);
  if (below.height >= PANEL_ROWS.least) drawPanels(below, state);
}

function drawStacked(body: Canvas, { list, speed }: PickerState, notice: Notice | undefined): void {
  const { width, height, theme } = body;
  const previewHeight = height >= MAP_HEIGHT + 12 ? MAP_HEIGHT : MAP_HEIGHT / 2;
  const noticeRows = notice && notice.text.length > width - 2 ? 2 : 1;
  drawPreview(body.part(0, 0, width, previewHeight), list.selected);
  drawPickerList(body.part(0, previewHeight, width, height - previewHeight - noticeRows), list, speed);
  if (notice) drawNotice(body.part(1, height - noticeRows, width - 2), notice);
  else if (list.selected) body.centred(height - 1, ...ideaOf(list.selected, theme));
}

/** All between the title and the keys. */
export function drawPicker(window: Canvas, state: PickerState): void {
  const body = window.part(0, 1, window.width, window.height - 2);
  const notice = state.notice ?? (state.list.selected && warningOf(state.list.selected));
  (isSideBySide(window) ? drawSideBySide : drawStacked)(body, state, notice);
}
