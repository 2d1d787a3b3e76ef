import { clamp } from '../../../core/numbers';
import { fitted, widthOf } from '../../../core/text-cells';
import type { Gap, Pace } from '../../../mazer/race/pace';
import { timeText } from '../../../mazer/race/time';
import type { Canvas, Span } from '../../kit/canvas';
import type { Hint } from '../../kit/keys';
import type { Theme } from '../../kit/theme';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawBox, drawHints } from '../../kit/widgets/chrome';
import { drawMedalLadder } from '../choose/panels';
import { gapStyle } from './effects';

const CARD_WIDTH = 38;
const TIME_COLUMNS = 8;
const GAP_COLUMNS = 8;

const gapSpan = (gap: Gap | undefined, width: number, theme: Theme): Span => [
  (gap?.text ?? '').padStart(width),
  gap ? gapStyle(gap, theme) : theme.text,
];

/** A row for each food that has been eaten: its time, and the seconds behind each rival. The latest, if not all fit. */
export function drawSplits(canvas: Canvas, pace: Pace): void {
  const { theme } = canvas;
  const { runner, rivals } = pace;
  const { meals } = runner.trace;
  const box = drawBox(canvas, 'Splits');
  const gapsLeft = 4 + TIME_COLUMNS;
  const kinds = rivals.kinds.slice(0, Math.floor((box.width - gapsLeft) / GAP_COLUMNS));
  if (meals.length === 0) {
    box.centred((box.height - 1) >> 1, ['No food eaten yet', theme.muted]);
    return;
  }
  box.text(0, 0, `food${'time'.padStart(TIME_COLUMNS)}`, theme.muted);
  for (const [index, kind] of kinds.entries()) {
    const name = fitted(rivals.nameOf(kind), GAP_COLUMNS - 1);
    box.text(gapsLeft + (index + 1) * GAP_COLUMNS - widthOf(name), 0, name, theme.muted);
  }
  const skipped = Math.max(0, meals.length - (box.height - 1));
  for (const [index, { time }] of meals.slice(skipped).entries()) {
    const meal = skipped + index + 1;
    box.spans(0, 1 + index, [
      [String(meal).padStart(4), theme.muted],
      [timeText(pace.milliseconds(time), true).padStart(TIME_COLUMNS), theme.strong],
      ...kinds.map((kind) => gapSpan(pace.gapAt(meal, rivals.runOf(kind)), GAP_COLUMNS, theme)),
    ]);
  }
}

/** In place of the board, or a pause would be free time to plan in. It is when a lone player can read the splits. */
export function drawPause(
  canvas: Canvas,
  pace: Pace,
  isSolo: boolean,
  tip: readonly Span[] | undefined,
  hints: readonly Hint[],
): void {
  const { theme } = canvas;
  const { course, verdict, best } = pace.rivals;
  canvas.fill(theme.text);
  drawHints(canvas, hints);
  const cardRows = isSolo ? clamp(pace.runner.game.eaten + 3, 8, canvas.height - 9) : 0;
  const page = canvas.middle({ width: 2 * CARD_WIDTH + 2, height: 7 + cardRows });
  drawBigText(page, 0, 'PAUSED', theme.accent);
  page.centred(
    4,
    ['Paused on ', theme.muted],
    [fitted(course.name, 40), theme.strong],
    [` at ${course.difficulty}`, theme.muted],
  );
  page.focus((page.width >> 1) - 10, 4);
  if (!isSolo) {
    page.centred(6, ...(tip ?? []));
    return;
  }
  drawSplits(page.part(0, 6, CARD_WIDTH, cardRows), pace);
  const medals = drawBox(page.part(CARD_WIDTH + 2, 6, CARD_WIDTH, 8), 'Medals');
  drawMedalLadder(medals.part(2, 0), { course, par: verdict, best }, pace.speed);
}
