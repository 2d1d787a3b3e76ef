import { clamp } from '../../../core/numbers';
import { CAMPAIGN } from '../../../mazer/campaign/chapters';
import { describePar } from '../../../mazer/par/par';
import { NO_NAME } from '../../../mazer/results/player';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import type { Speed } from '../../../mazer/rules/rules';
import type { Canvas, Size, Span } from '../../kit/canvas';
import type { Theme } from '../../kit/theme';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawNotice, type Notice, problemNotice } from '../../kit/widgets/chrome';
import type { List } from '../../kit/widgets/list';
import { drawMedalBoard, MEDAL_BOARD_WIDTH, type MedalledStep } from '../campaign/medal-board';
import { drawMapPreview } from '../map-preview';
import { chapterStyle } from '../maze-styles';
import { drawRuns, type ResultTable } from '../run-table';
import { drawMedalLadder } from './medal-ladder';
import { columnsOf, drawPanel } from './panels';
import { drawPickerList } from './picker-list';
import type { PickerRow } from './picker-rows';

const LIST_WIDTH = { least: 40, most: 80 };
const LEAST_PANEL_ROWS = 7;
const CAPTION_ROWS = { small: 2, large: 7 };

export interface PickerState {
  readonly list: List<PickerRow>;
  readonly steps: readonly MedalledStep[];
  /** Of the selected map. */
  readonly leaders: ResultTable | undefined;
  readonly speed: Speed;
  readonly notice: Notice | undefined;
  select(path: string | undefined): void;
}

/** Whether a window has room for a full-size preview beside the list. */
export const isSideBySide = ({ width, height }: Size): boolean =>
  width >= MAP_WIDTH + LIST_WIDTH.least && height >= MAP_HEIGHT + 4;

function warningOf({ playable, unplayable }: PickerRow): Notice | undefined {
  if (unplayable?.foreignKind) {
    return { text: `This is ${unplayable.foreignKind}. Enter shows it as a Mazer map.`, tone: 'gold' };
  }
  if (unplayable) return problemNotice(unplayable.problem);
  if (!playable?.par || playable.par.verdict === 'clearable') return undefined;
  return problemNotice(`This map ${describePar(playable.par, playable.course.difficulty)}.`);
}

function ideaOf({ step, club }: PickerRow, theme: Theme): Span[] {
  if (club) return [[`From the club, cleared by ${club.record.player ?? NO_NAME}`, theme.text]];
  if (!step) return [];
  return [
    [`${step.number}/${CAMPAIGN.length}  `, chapterStyle(theme, step.chapter)],
    [step.idea, theme.text],
  ];
}

const figuresOf = ({ playable }: PickerRow, speed: Speed): string =>
  playable?.par ? `${playable.food} food, ${describePar(playable.par, playable.course.difficulty, speed)}` : '';

/** Two lines, under the name in large letters if the canvas is high enough. */
function drawCaption(canvas: Canvas, row: PickerRow, notice: Notice | undefined, speed: Speed): void {
  const { theme, width, height } = canvas;
  const { step, name } = row;
  const y = height > CAPTION_ROWS.small ? 4 : 0;
  if (y > 0 && step && /^[a-z -]+$/.test(step.name))
    drawBigText(canvas, 1, step.name.toUpperCase(), chapterStyle(theme, step.chapter));
  else if (y > 0) canvas.centred(2, [name, theme.heading]);
  if (notice) drawNotice(canvas.part(1, y, width - 2, 2), notice);
  else {
    canvas.centred(y, ...(step || y > 0 ? ideaOf(row, theme) : [[name, theme.strong] as const]));
    canvas.centred(y + 1, [figuresOf(row, speed), theme.muted]);
  }
}

function drawPreview(canvas: Canvas, row: PickerRow | undefined): void {
  const board = row?.playable?.map.board ?? row?.unplayable?.board;
  if (board) drawMapPreview(canvas, board, row?.step?.chapter);
  else if (row) canvas.centred(canvas.height >> 1, ['No picture', canvas.theme.muted]);
}

function drawPanels(canvas: Canvas, state: PickerState): void {
  const { list, steps, leaders, speed } = state;
  const count = canvas.width >= 3 * (MEDAL_BOARD_WIDTH + 6) && canvas.height >= 8 ? 3 : 2;
  const panel = (index: number, title: string) => drawPanel(columnsOf(canvas, count)[index], title);
  const playable = list.selected?.playable;
  if (count === 3)
    drawMedalBoard(panel(2, 'Campaign'), steps, list.selected?.path, ({ map }) => state.select(map.path));
  if (!playable) return;
  drawMedalLadder(panel(0, 'Medals'), playable, speed);
  if (leaders) drawRuns(panel(1, 'Top ten'), leaders);
}

function drawSideBySide(body: Canvas, state: PickerState, notice: Notice | undefined): void {
  const { list } = state;
  const previewWidth = MAP_WIDTH * (body.width >= 2 * MAP_WIDTH + LIST_WIDTH.least ? 2 : 1);
  const listWidth = clamp(body.width - previewWidth, LIST_WIDTH.least, LIST_WIDTH.most);
  drawPickerList(body.part(0, 0, listWidth), list, state.speed);
  const side = body.part(listWidth, 0);
  drawPreview(side.part(0, 0, side.width, MAP_HEIGHT), list.selected);
  const below = side.part(0, MAP_HEIGHT);
  const captionRows = below.height >= 20 ? CAPTION_ROWS.large : CAPTION_ROWS.small;
  if (list.selected) drawCaption(below.part(0, 0, below.width, captionRows), list.selected, notice, state.speed);
  if (below.height >= captionRows + LEAST_PANEL_ROWS) drawPanels(below.part(0, captionRows), state);
}

function drawStacked(body: Canvas, { list, speed }: PickerState, notice: Notice | undefined): void {
  const { width, height, theme } = body;
  const previewHeight = height >= MAP_HEIGHT + 12 ? MAP_HEIGHT : MAP_HEIGHT / 2;
  const noticeRows = notice && notice.text.length > width - 2 ? 2 : 1;
  drawPreview(body.part(0, 0, width, previewHeight), list.selected);
  drawPickerList(body.part(0, previewHeight, width, height - previewHeight - noticeRows), list, speed);
  if (notice) drawNotice(body.part(1, height - noticeRows, width - 2), notice);
  else if (list.selected) {
    const par = list.selected.playable?.par;
    const isInexact = par?.verdict === 'clearable' && !par.exact;
    body.centred(height - 1, ...ideaOf(list.selected, theme), [
      isInexact ? '  (~ is the best found)' : '',
      theme.muted,
    ]);
  }
}

/** All between the title and the keys. */
export function drawPicker(window: Canvas, state: PickerState): void {
  const body = window.part(0, 1, window.width, window.height - 2);
  const notice = state.notice ?? (state.list.selected && warningOf(state.list.selected));
  (isSideBySide(window) ? drawSideBySide : drawStacked)(body, state, notice);
}
