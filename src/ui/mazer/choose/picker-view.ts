import { fitted, widthOf } from '../../../core/text-cells';
import { CAMPAIGN, CHAPTERS } from '../../../mazer/campaign/chapters';
import { describePar } from '../../../mazer/par/par';
import { clockText, halfTicksOf, parTimeText } from '../../../mazer/race/time';
import { NO_NAME } from '../../../mazer/results/player';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import type { Speed } from '../../../mazer/rules/rules';
import type { Canvas, Span } from '../../kit/canvas';
import type { Theme } from '../../kit/theme';
import { drawNotice, type Notice, problemNotice } from '../../kit/widgets/chrome';
import type { List, RowStyle } from '../../kit/widgets/list';
import { medalOfBest } from '../campaign/medal-board';
import { drawMapPreview } from '../map-preview';
import { chapterStyle } from '../maze-styles';
import { medalSpan } from '../medal-styles';
import { drawMedalLadder } from './panels';
import type { PickerRow, Playable } from './picker-rows';

const CHAPTER_WIDTH = Math.max(...CHAPTERS.map(({ name }) => name.length)) + 1;
/** Of a row, less the selection's mark and the scroll bar. */
const FIGURES_LEFT = 42;
const MEDAL_LEFT = 66;
const LADDER = { width: 32, gap: 4 };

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

function drawRow(line: Canvas, row: PickerRow, style: RowStyle, speed: Speed, namesChapter: boolean): void {
  const { theme } = line;
  const { step, playable, unplayable } = row;
  const write = (x: number, [text, usual]: Span) => line.text(x, 0, text, style(usual));

  if (step) {
    if (namesChapter) write(0, [step.chapter.name, chapterStyle(theme, step.chapter)]);
    write(CHAPTER_WIDTH, ['│', chapterStyle(theme, step.chapter)]);
    write(CHAPTER_WIDTH + 2, [fitted(row.name, FIGURES_LEFT - CHAPTER_WIDTH - 2), theme.text]);
  } else {
    const suffix = row.owner ? ` (${row.owner})` : '';
    write(write(0, [fitted(row.name, FIGURES_LEFT - widthOf(suffix)), theme.text]), [suffix, theme.muted]);
  }
  if (unplayable) write(FIGURES_LEFT + 1, unplayable.foreignKind ? ['import', theme.accent] : ['broken', theme.bad]);
  if (!playable) return;
  const figures = COLUMNS.map(({ figure, width }) => `${figure(playable, speed)}`.padStart(width));
  write(FIGURES_LEFT, [figures.join(''), theme.text]);
  const medal = playable.par && medalOfBest(playable.best, playable.par);
  if (medal) write(MEDAL_LEFT, medalSpan(medal, theme));
}

/** The headings, and the list under them. A chapter is named on the first of its rows that shows. */
function drawPickerList(canvas: Canvas, list: List<PickerRow>, speed: Speed): void {
  const { theme } = canvas;
  const headings = canvas.part(0, 0, canvas.width, 1);
  headings.fill(theme.bar);
  headings.text(2, 0, `${'Chapter'.padEnd(CHAPTER_WIDTH + 2)}Map`, theme.bar);
  const figures = COLUMNS.map(({ heading, width }) => heading.padStart(width));
  headings.text(2 + FIGURES_LEFT, 0, `${figures.join('')}  Medal`, theme.bar);
  if (list.items.length === 0) canvas.text(2, 1, 'No map has that in its name.', theme.muted);
  let above: PickerRow | undefined;
  list.draw(canvas.part(0, 1), (line, row, style) => {
    drawRow(line, row, style, speed, row.step?.chapter !== above?.step?.chapter);
    above = row;
  });
}

const LONGEST_PATH = 52;
/** Beneath a full-size preview: the list's headings, ten maps and the caption. */
const LEAST_ROWS_BELOW = 12;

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

function drawPreview(canvas: Canvas, row: PickerRow | undefined): void {
  const board = row?.playable?.map.board ?? row?.unplayable?.board;
  if (board) drawMapPreview(canvas, board, row?.step?.chapter);
  else if (row) canvas.centred(canvas.height >> 1, ['No picture', canvas.theme.muted]);
}

/** All between the title and the keys. */
export function drawPicker(window: Canvas, list: List<PickerRow>, speed: Speed, given: Notice | undefined): void {
  const body = window.part(0, 1, window.width, window.height - 2);
  const { width, height, theme } = body;
  const row = list.items.at(list.index);
  const notice = given ?? (row && warningOf(row));
  const noticeRows = notice && notice.text.length > width - 2 ? 2 : 1;
  const previewRows = height >= MAP_HEIGHT + LEAST_ROWS_BELOW ? MAP_HEIGHT : MAP_HEIGHT / 2;
  const side = width >= MAP_WIDTH + LADDER.gap + LADDER.width ? LADDER.gap + LADDER.width : 0;
  const page = body.part((width - MAP_WIDTH - side) >> 1, 0, MAP_WIDTH + side, height - noticeRows);
  // The medals stand beside the preview, unless that has square cells and so takes the whole width.
  const isSquare = previewRows === MAP_HEIGHT && width >= 2 * MAP_WIDTH;
  const ladder = page.part(MAP_WIDTH + LADDER.gap, isSquare ? previewRows + 2 : 1);
  drawPreview(isSquare ? body.part(0, 0, width, previewRows) : page.part(0, 0, MAP_WIDTH, previewRows), row);
  drawPickerList(page.part(0, previewRows, MAP_WIDTH), list, speed);
  if (side && row?.playable) drawMedalLadder(ladder, row.playable, speed);
  if (notice) drawNotice(body.part(1, height - noticeRows, width - 2), notice);
  else if (row) body.centred(height - 1, ...ideaOf(row, theme));
}
