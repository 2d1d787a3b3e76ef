import { clamp } from '../../../core/numbers';
import { grouped } from '../../../core/text';
import type { ShowPlayback } from '../../../mario/show/playback';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';

const LONGEST_ROAD = 24;
const LEAST_ROAD = 1;

/** The levels in a row: how he left each level, the one that he is on, those to come, and the princess. */
export function drawLevelProgress(
  canvas: Canvas,
  { timeline, shown, frame, isAtEnding, isRushing }: ShowPlayback,
): void {
  const { theme, width } = canvas;
  const isNarrow = width < 60;
  const here = timeline.move.level;
  const levels = Math.max(here, timeline.source.levels);
  const isSaved = shown.outcome === 'won' && (isAtEnding || frame.animation === 'rescue');
  const stop = (level: number): Span => {
    const exit = timeline.history.visits.findLast((visit) => visit.level === level)?.exit;
    if (level < here || isSaved) return [` ${grouped(level)} ✓${exit && !isNarrow ? ` ${exit}` : ''} `, theme.good];
    if (level > here) return [` ${grouped(level)} `, theme.muted];
    if (isAtEnding && shown.outcome === 'lost') return [` ✗ Level ${grouped(level)}/${grouped(levels)} `, theme.alarm];
    return [` ► Level ${grouped(level)}/${grouped(levels)} `, isRushing ? theme.heading : theme.selected];
  };
  const goal: Span = [isNarrow ? ' ♥ ' : ' ♥ Princess ', isSaved ? theme.key : theme.muted];

  /** So many levels around his, and a count of those left out at each end. */
  const stopsFor = (count: number): { spans: Span[]; passed: number } => {
    const first = clamp(here - (count >> 1), 1, levels - count + 1);
    const later = levels - (first + count - 1);
    const before: Span[] = first > 1 ? [[` ${grouped(first - 1)} done `, theme.good]] : [];
    const after: Span[] = later > 0 ? [[` ${grouped(later)} more `, theme.muted]] : [];
    const spans = [...before, ...Array.from({ length: count }, (_, index) => stop(first + index)), ...after, goal];
    return { spans, passed: isSaved ? spans.length : before.length + here - first };
  };
  const roadFor = ({ length }: Span[], used: number) => Math.floor((width - used) / (length - 1));
  let count = Math.min(levels, Math.floor(width / 6));
  let stops = stopsFor(count);
  while (count > 1 && roadFor(stops.spans, spansWidth(stops.spans)) < LEAST_ROAD) stops = stopsFor(--count);
  if (spansWidth(stops.spans) > width) stops = { spans: [stop(here), goal], passed: Number(isSaved) };

  // Roads take up what the words leave, so that the ends of the row stay still.
  const { spans, passed } = stops;
  const roads = spans.length - 1;
  const spare = Math.max(0, Math.min(width, roads * (LONGEST_ROAD + 10)) - spansWidth(spans));
  const road = (index: number): Span => {
    const length = Math.floor((spare * (index + 1)) / roads) - Math.floor((spare * index) / roads);
    return index < passed ? ['═'.repeat(length), theme.good] : ['┄'.repeat(length), theme.faint];
  };
  canvas.centred(0, ...spans.flatMap((span, index) => (index < roads ? [span, road(index)] : [span])));
}
