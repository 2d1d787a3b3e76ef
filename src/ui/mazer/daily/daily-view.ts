import { monthOf } from '../../../mazer/daily/calendar';
import type { Par } from '../../../mazer/par/par';
import type { Replay } from '../../../mazer/race/replay';
import type { Course } from '../../../mazer/rules/course';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import type { Speed } from '../../../mazer/rules/rules';
import type { Canvas } from '../../kit/canvas';
import { drawNotice, problemNotice } from '../../kit/widgets/chrome';
import { columnsOf, drawMedalLadder, drawPanel } from '../choose/panels';
import { drawMapPreview } from '../map-preview';
import { drawRuns, type ResultTable } from '../run-table';
import { CALENDAR, type Diary, drawCalendar, drawWeek, streakSpans } from './streak-view';

const RESULT_ROWS = 4;
const SIDE_WIDTH = 36;

export interface DailyState extends Diary {
  readonly course: Course;
  readonly speed: Speed;
  readonly par: Par | undefined;
  readonly table: ResultTable;
  readonly best: Replay | undefined;
  readonly share: readonly string[] | undefined;
  readonly problem: string | undefined;
}

function drawRule(line: Canvas, title: string, aside = ''): void {
  const { theme } = line;
  line.repeat(0, 0, line.width, '─', theme.faint);
  line.spans(2, 0, [
    [` ${title} `, theme.heading],
    [aside && `${aside} `, theme.muted],
  ]);
}

function invitationOf({ day, today, history }: DailyState): string {
  if (day !== today) return `Clear it for a result to paste. Only today's maze counts for your streak.`;
  if (history.onTime.has(today)) return 'Your streak is safe. Clear it with these settings for a result to paste.';
  return 'Clear it today for your streak, and for a result to paste to a friend.';
}

/** Nothing else is on the result's lines, so that a drag of the mouse selects only the result. */
function drawResult(canvas: Canvas, state: DailyState): void {
  const { share, problem } = state;
  drawRule(canvas, 'Your result', share && 'select it to copy; it is also printed when you quit');
  if (problem) drawNotice(canvas.part(1, 1), problemNotice(problem));
  else if (share) for (const [y, line] of share.entries()) canvas.text(0, 1 + y, line);
  else canvas.centred(2, [invitationOf(state), canvas.theme.text]);
}

function drawDiary(canvas: Canvas, state: DailyState): void {
  const panel = drawPanel(canvas, monthOf(state.day));
  panel.centred(0, ...streakSpans(state, canvas.theme));
  drawCalendar(panel.part(0, 2), state);
}

function drawLeaders(canvas: Canvas, { table }: DailyState): void {
  const { notes } = table;
  const height = canvas.height - (notes.length === 0 ? 0 : canvas.height > 8 ? 3 : 1);
  drawRuns(canvas.part(0, 0, canvas.width, height), table);
  if (notes.length > 0) canvas.part(2, height).paragraph(0, notes.join(' '), canvas.theme.muted);
}

const boardTitle = ({ course, speed }: DailyState): string => `${course.difficulty}, ${speed} speed`;

function drawSmall(body: Canvas, state: DailyState): void {
  const { width, height, theme } = body;
  const previewRows = height >= MAP_HEIGHT + 6 ? MAP_HEIGHT : MAP_HEIGHT / 2;
  drawMapPreview(body.part(0, 0, width, previewRows), state.course.board);
  const rest = body.part((width - MAP_WIDTH) >> 1, previewRows, MAP_WIDTH);
  rest.spans(1, 0, streakSpans(state, theme));
  drawWeek(rest, state);
  drawRule(rest.part(0, 1), 'Top ten', boardTitle(state));
  drawLeaders(rest.part(1, 2, MAP_WIDTH - 2), state);
}

function drawBeside(body: Canvas, state: DailyState): void {
  const sideLeft = body.width - Math.max(SIDE_WIDTH, Math.min(56, body.width - MAP_WIDTH));
  const [main, side] = [body.part(0, 0, sideLeft), body.part(sideLeft, 0)];
  drawMapPreview(main.part(0, 0, main.width, MAP_HEIGHT), state.course.board);
  if (main.height >= MAP_HEIGHT + 5)
    drawMedalLadder(main.part((main.width - 31) >> 1, MAP_HEIGHT, 31), state, state.speed);
  drawDiary(side.part(0, 0, side.width, CALENDAR.height + 4), state);
  drawLeaders(drawPanel(side.part(0, CALENDAR.height + 4), `Leaders: ${boardTitle(state)}`), state);
}

function drawAbove(body: Canvas, state: DailyState): void {
  drawMapPreview(body.part(0, 0, body.width, MAP_HEIGHT), state.course.board);
  const width = Math.min(body.width, 2 * MAP_WIDTH);
  const [diary, medals, leaders] = columnsOf(body.part((body.width - width) >> 1, MAP_HEIGHT, width), 3);
  drawDiary(diary, state);
  drawMedalLadder(drawPanel(medals, 'Medals'), state, state.speed);
  drawLeaders(drawPanel(leaders, `Leaders: ${boardTitle(state)}`), state);
}

/** All between the title and the keys. */
export function drawDaily(window: Canvas, state: DailyState): void {
  const { width, height } = window;
  const body = window.part(0, 1, width, height - 2 - RESULT_ROWS);
  // The mouse is ours only until there is a result to select.
  if (!state.share) body.onClick(() => undefined);
  if (width < MAP_WIDTH + SIDE_WIDTH || body.height < MAP_HEIGHT) drawSmall(body, state);
  else if (body.height < MAP_HEIGHT + CALENDAR.height + 6) drawBeside(body, state);
  else drawAbove(body, state);
  drawResult(window.part(0, height - 1 - RESULT_ROWS, width, RESULT_ROWS), state);
}
