import { counted } from '../../../core/text';
import { type Day, dayAfter, weekdayOf } from '../../../mazer/daily/calendar';
import { type DailyHistory, longestStreak, streakOn } from '../../../mazer/daily/daily-maze';
import type { Par } from '../../../mazer/par/par';
import type { Replay } from '../../../mazer/race/replay';
import type { Course } from '../../../mazer/rules/course';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import type { Speed } from '../../../mazer/rules/rules';
import type { Canvas, Span } from '../../kit/canvas';
import { BOLD } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawNotice, problemNotice } from '../../kit/widgets/chrome';
import { drawMedalLadder } from '../choose/panels';
import { drawMapPreview } from '../map-preview';
import { drawRuns, type ResultTable } from '../run-table';

interface Diary {
  readonly history: DailyHistory;
  readonly today: Day;
  /** The one on the screen. */
  readonly day: Day;
  choose(day: Day): void;
}

function streakSpans({ history, today }: Diary, theme: Theme): Span[] {
  const [streak, longest] = [streakOn(history, today), longestStreak(history)];
  const best: Span[] = longest > streak ? [[` (best ${longest})`, theme.muted]] : [];
  return [['Streak: ', theme.text], [counted(streak, 'day'), streak > 0 ? theme.key : theme.muted], ...best];
}

/** Three columns: a label and how the day went. Clicks are incidental, so that the result can still be selected. */
function drawDay(cell: Canvas, day: Day, label: string, diary: Diary): void {
  const { theme } = cell;
  const { onTime, cleared } = diary.history;
  const mark: Span = onTime.has(day)
    ? ['✓', theme.good | BOLD]
    : cleared.has(day)
      ? ['•', theme.accent]
      : [' ', theme.text];
  const usual = day > diary.today ? theme.faint : day === diary.today ? theme.text | BOLD : theme.muted;
  cell.spans(0, 0, [[label, day === diary.day ? theme.selected : usual], mark]);
  if (day <= diary.today) cell.onClick(() => void diary.choose(day), true);
}

/** Seven days on one line, from the right edge. */
function drawWeek(line: Canvas, diary: Diary): void {
  const last = diary.day > dayAfter(diary.today, -7) && diary.day <= diary.today ? diary.today : diary.day;
  for (let back = 0; back < 7; back++) {
    const day = dayAfter(last, -back);
    drawDay(line.part(line.width - 4 * (back + 1), 0, 3, 1), day, weekdayOf(day).slice(0, 2), diary);
  }
}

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

function drawLeaders(canvas: Canvas, { table }: DailyState): void {
  const { notes } = table;
  const height = canvas.height - (notes.length === 0 ? 0 : canvas.height > 8 ? 3 : 1);
  drawRuns(canvas.part(0, 0, canvas.width, height), table);
  if (notes.length > 0) canvas.part(2, height).paragraph(0, notes.join(' '), canvas.theme.muted);
}

/** The streak and the week on one row, and the day's table under them. */
function drawStanding(canvas: Canvas, state: DailyState): void {
  const { course, speed } = state;
  canvas.spans(1, 0, streakSpans(state, canvas.theme));
  drawWeek(canvas, state);
  drawRule(canvas.part(0, 1), 'Top ten', `${course.difficulty}, ${speed} speed`);
  drawLeaders(canvas.part(1, 2, canvas.width - 2), state);
}

/** All between the title and the keys. */
export function drawDaily(window: Canvas, state: DailyState): void {
  const { width, height } = window;
  const body = window.part(0, 1, width, height - 2 - RESULT_ROWS);
  // The mouse is ours only until there is a result to select.
  if (!state.share) body.onClick(() => undefined);
  const previewRows = body.height >= MAP_HEIGHT + 5 ? MAP_HEIGHT : MAP_HEIGHT / 2;
  drawMapPreview(body.part(0, 0, width, previewRows), state.course.board);
  const side = width >= MAP_WIDTH + SIDE_WIDTH ? SIDE_WIDTH : 0;
  const gap = Number(body.height > previewRows + 8);
  const below = body.part((width - MAP_WIDTH - side) >> 1, previewRows + gap, MAP_WIDTH + side);
  drawStanding(below.part(0, 0, MAP_WIDTH), state);
  if (side) drawMedalLadder(below.part(MAP_WIDTH + 4, 0, side - 4, Math.min(below.height, 7)), state, state.speed);
  drawResult(window.part(0, height - 1 - RESULT_ROWS, width, RESULT_ROWS), state);
}
