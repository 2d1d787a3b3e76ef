import { describePar, type Par } from '../../../mazer/par/par';
import { MEDALS, medalAt, medalTimes } from '../../../mazer/race/medal';
import type { Replay } from '../../../mazer/race/replay';
import { clockText, halfTicksOf } from '../../../mazer/race/time';
import type { Course } from '../../../mazer/rules/course';
import type { Speed } from '../../../mazer/rules/rules';
import type { Canvas, Span } from '../../kit/canvas';
import { medalSpan } from '../medal-styles';

/** What each medal takes, with the player's best in its place among them. Bronze's line may be left out. */
export function drawMedalLadder(
  canvas: Canvas,
  { course, par, best }: { course: Course; par?: Par; best?: Replay },
  speed: Speed,
): void {
  const { theme } = canvas;
  const times = medalTimes(course, par);
  if (!times) {
    canvas.paragraph(0, par ? `This map ${describePar(par, course.difficulty)}.` : 'Working out par…', theme.muted);
    return;
  }
  const figure = (time: number) => (Number.isFinite(time) ? clockText(time, speed) : 'any time').padStart(11);
  const lines = MEDALS.flatMap((medal): Span[][] => {
    const [name, style] = medalSpan(medal, theme);
    const own: Span[] = [
      [name.padEnd(11), style],
      [figure(times[medal]), theme.text],
      [medal === 'platinum' ? '  par' : '', theme.muted],
    ];
    if (!best || medalAt(halfTicksOf(best), times) !== medal) return [own];
    // A best at another speed is given as it would be at this one.
    const note = best.speed && best.speed !== speed ? `  (${best.speed})` : '';
    return [[[`► your best${figure(halfTicksOf(best))}${note}`, theme.heading]], own];
  });
  const pitch = canvas.height >= 2 * lines.length - 1 ? 2 : 1;
  for (const [index, line] of lines.entries()) canvas.spans(0, index * pitch, line);
}
