import { describePar, type Par } from '../../../mazer/par/par';
import { MEDALS, medalAt, medalTimes } from '../../../mazer/race/medal';
import type { Replay } from '../../../mazer/race/replay';
import { clockText, halfTicksOf } from '../../../mazer/race/time';
import type { Course } from '../../../mazer/rules/course';
import type { Speed } from '../../../mazer/rules/rules';
import type { Canvas, Span } from '../../kit/canvas';
import { drawBox } from '../../kit/widgets/chrome';
import { medalSpan } from '../medal-styles';

/** A titled box. Returns its inside, less a margin that is wider where there is room. */
export function drawPanel(canvas: Canvas, title: string): Canvas {
  const inside = drawBox(canvas, title);
  const pad = Number(canvas.height >= 15 && canvas.width >= 44);
  return inside.part(1 + pad, pad, inside.width - 2 - 2 * pad, inside.height - 2 * pad);
}

/** The canvas cut into equal columns. */
export function columnsOf(canvas: Canvas, count: number): Canvas[] {
  const edge = (index: number) => Math.round((index * canvas.width) / count);
  return Array.from({ length: count }, (_, index) => canvas.part(edge(index), 0, edge(index + 1) - edge(index)));
}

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
