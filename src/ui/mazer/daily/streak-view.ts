import { counted } from '../../../core/text';
import { type Day, dayAfter, daysInMonthOf, weekdayNumber, weekdayOf } from '../../../mazer/daily/calendar';
import { type DailyHistory, longestStreak, streakOn } from '../../../mazer/daily/streak';
import type { Canvas, Span } from '../../kit/canvas';
import { BOLD } from '../../kit/style';
import type { Theme } from '../../kit/theme';

export interface Diary {
  readonly history: DailyHistory;
  readonly today: Day;
  /** The one on the screen. */
  readonly day: Day;
  choose(day: Day): void;
}

export const CALENDAR = { width: 28, height: 7 };

export function streakSpans({ history, today }: Diary, theme: Theme): Span[] {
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
export function drawWeek(line: Canvas, diary: Diary): void {
  const last = diary.day > dayAfter(diary.today, -7) && diary.day <= diary.today ? diary.today : diary.day;
  for (let back = 0; back < 7; back++) {
    const day = dayAfter(last, -back);
    drawDay(line.part(line.width - 4 * (back + 1), 0, 3, 1), day, weekdayOf(day).slice(0, 2), diary);
  }
}

export function drawCalendar(canvas: Canvas, diary: Diary): void {
  const days = daysInMonthOf(diary.day);
  const pitch = canvas.height >= 2 * CALENDAR.height - 1 ? 2 : 1;
  const grid = canvas.part((canvas.width - CALENDAR.width + 1) >> 1, 0);
  grid.text(0, 0, 'Mo  Tu  We  Th  Fr  Sa  Su', canvas.theme.accent);
  for (const [index, day] of days.entries()) {
    const week = Math.floor((index + weekdayNumber(days[0])) / 7);
    drawDay(grid.part(4 * weekdayNumber(day), (1 + week) * pitch, 3, 1), day, String(index + 1).padStart(2), diary);
  }
}
