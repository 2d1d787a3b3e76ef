import { counted } from '../../../core/text';
import { describePar } from '../../../mazer/par/par';
import { MEDALS, medalAt, medalTimes } from '../../../mazer/race/medal';
import { millisecondsOf, timeText } from '../../../mazer/race/time';
import type { Speed } from '../../../mazer/rules/rules';
import type { Canvas } from '../../kit/canvas';
import { medalSpan } from '../medal-styles';
import type { Playable } from './picker-rows';

/** What each medal takes, with the player's best in its place among them. Five lines, spread out if there is room. */
export function drawMedalLadder(
  canvas: Canvas,
  { course, par, best }: Omit<Playable, 'map' | 'food'>,
  speed: Speed,
): void {
  const { theme } = canvas;
  if (par?.verdict !== 'clearable') {
    canvas.paragraph(0, par ? `This map ${describePar(par, course.difficulty)}.` : 'Working out par…', theme.muted);
    return;
  }
  const times = medalTimes(course, par.ticks);
  const pitch = canvas.height >= 9 ? 2 : 1;
  const figures = (ticks: number) => (Number.isFinite(ticks) ? counted(ticks, 'tick') : 'any time').padStart(11);
  const time = best?.speed === speed ? timeText(millisecondsOf(best) ?? 0) : (best?.speed ?? '');
  let y = 0;
  for (const medal of MEDALS) {
    if (best && medalAt(best.ticks, times) === medal) {
      canvas.text(0, y, `${'► your best'.padEnd(11)}${figures(best.ticks)}${time.padStart(9)}`, theme.heading);
      y += pitch;
    }
    canvas.spans(0, y, [medalSpan(medal, theme)]);
    canvas.text(11, y, figures(times[medal]));
    y += pitch;
  }
}
