import { clamp } from '../../../core/numbers';
import { fitted, widthOf } from '../../../core/text-cells';
import { MEDALS } from '../../../mazer/race/medal';
import type { Pace } from '../../../mazer/race/pace';
import { timeText } from '../../../mazer/race/time';
import { traceOf } from '../../../mazer/race/trace';
import type { Canvas, Span } from '../../kit/canvas';
import { drawBox } from '../../kit/widgets/chrome';
import { medalSpan } from '../medal-styles';
import { gapSpan, rivalStyle } from './race-styles';

const TIME_COLUMNS = 8;
const GAP_COLUMNS = 7;
const MEDAL_ROWS = 6;

/** A row for each food: its time, and the ticks behind each rival. One still to eat shows the time to beat. */
export function drawSplits(canvas: Canvas, pace: Pace): void {
  const { theme } = canvas;
  const { runner, rivals } = pace;
  const { food, eaten, ending } = runner.game;
  const box = drawBox(canvas, 'Splits');
  const numberWidth = Math.max(3, `►${food}`.length);
  const gapsLeft = numberWidth + TIME_COLUMNS;
  const gapWidth = Math.min(GAP_COLUMNS, box.width - gapsLeft);
  const kinds = rivals.kinds.slice(0, Math.floor((box.width - gapsLeft) / gapWidth));
  box.text(0, 0, 'time'.padStart(gapsLeft), theme.muted);
  for (const [index, kind] of kinds.entries()) {
    const name = fitted(rivals.nameOf(kind), gapWidth - 1);
    box.text(gapsLeft + (index + 1) * gapWidth - widthOf(name), 0, name, rivalStyle(kind, rivals, theme));
  }

  const rows = Math.min(food, box.height - 1);
  const first = 1 + clamp(eaten + 2 - rows, 0, food - rows);
  const toBeat = rivals.runOf(rivals.kinds[0]);
  for (let meal = first; meal < first + rows; meal++) {
    const time = (meal <= eaten ? runner.trace : toBeat && traceOf(toBeat))?.meals[meal - 1]?.time;
    const isNext = meal === eaten + 1 && !ending;
    box.spans(0, 1 + meal - first, [
      [`${isNext ? '►' : ''}${meal}`.padStart(numberWidth), isNext ? theme.heading : theme.muted],
      [
        (time === undefined ? '-' : timeText(pace.milliseconds(time), true)).padStart(TIME_COLUMNS),
        meal <= eaten ? theme.strong : theme.faint,
      ],
      ...kinds.map((kind) => gapSpan(pace.gapAt(meal, rivals.runOf(kind)), gapWidth, theme)),
    ]);
  }
}

/** The most ticks that earn each medal. Those out of reach are dim, and crossed. */
export function drawMedalTimes(canvas: Canvas, pace: Pace): void {
  const { theme } = canvas;
  const { medalInReach, rivals } = pace;
  const box = drawBox(canvas, 'Medals');
  const times = rivals.medalTimes;
  if (!times) {
    box.centred(1, [rivals.verdict ? 'No par' : 'Finding par…', theme.muted]);
    return;
  }
  const isWide = box.width >= 19 + String(times.platinum).length;
  for (const [y, medal] of MEDALS.slice(0, -1).entries()) {
    const ticks = times[medal] / 2;
    const isLost = !medalInReach || MEDALS.indexOf(medalInReach) > y;
    const [name, style] = isLost ? [`× ${medal}`, theme.faint] : medalSpan(medal, theme);
    box.text(Number(isWide), y, isWide ? name : name.replace(' ', ''), style);
    const allowed = ticks < Infinity ? `${ticks}${isWide ? ' ticks' : ''}` : 'any';
    box.rightAligned(Number(isWide), y, [allowed, isLost ? theme.faint : theme.text]);
  }
}

export function drawPanel(panel: Canvas, pace: Pace): void {
  drawSplits(panel.part(0, 0, panel.width, panel.height - MEDAL_ROWS), pace);
  drawMedalTimes(panel.part(0, panel.height - MEDAL_ROWS), pace);
}

/** The latest splits in one row, for a window that is tall but not wide. */
export function drawSplitStrip(row: Canvas, pace: Pace): void {
  const { theme } = row;
  const { runner, rivals } = pace;
  const { meals } = runner.trace;
  const first = Math.max(0, meals.length - Math.floor((row.width - 8) / 20));
  const splits = meals
    .slice(first)
    .flatMap(({ time }, index): Span[] => [
      [`   ${first + index + 1} `, theme.muted],
      [`${pace.time(time)} `, theme.strong],
      gapSpan(pace.gapAt(first + index + 1, rivals.runOf(rivals.kinds[0])), 0, theme),
    ]);
  row.spans(1, 0, [['Splits', theme.heading], ...splits]);
}
