import { sum } from '../../../core/numbers';
import { counted } from '../../../core/text';
import { fitted } from '../../../core/text-cells';
import type { Debrief } from '../../../mazer/race/debrief';
import type { Gap } from '../../../mazer/race/pace';
import type { Canvas, Span } from '../../kit/canvas';
import { BOLD, INVERSE, type Style } from '../../kit/style';
import { drawBox } from '../../kit/widgets/chrome';
import { mazeStyles } from '../maze-styles';
import { medalSpan } from '../medal-styles';
import { gapSpan } from '../run-view/race-styles';

const NAME_COLUMNS = 8;

/** The medal, and how the run stands to the next one and to its rivals. Three rows, or four if there is room. */
export function drawVerdict(canvas: Canvas, debrief: Debrief): void {
  const { theme } = canvas;
  const { medal, onMedals, onRivals } = debrief;
  const { eaten, food } = debrief.pace.runner.game;
  const lines: Span[][] = onRivals.map(({ text, tone }) => [[text, theme[tone] | (tone === 'good' ? BOLD : 0)]]);
  if (medal) {
    const [name, style] = medalSpan(medal, theme);
    lines.unshift([[`${name} medal `, style], debrief.isNewMedal ? [' new ', style | INVERSE] : ['', style]]);
  }
  if (!debrief.isCleared) lines.push([[`${eaten} of ${food} food eaten`, theme.text]]);
  lines.push([[onMedals.text, theme[onMedals.tone]]]);
  for (const [y, line] of lines.entries()) canvas.spans(0, y, line);
}

/** Bars as long as each run's ticks, with those beyond par in another colour. No two times draw the same bar. */
export function drawComparison(canvas: Canvas, { pace, run, isCleared }: Debrief): void {
  const { theme } = canvas;
  const { rivals } = pace;
  const { verdict } = rivals;
  const others = ([rivals.choice === 'pack' ? 'pack' : 'given', 'best', 'par'] as const).flatMap((kind) => {
    const other = kind === 'par' ? rivals.par : rivals.runOf(kind);
    const style = kind === 'par' ? mazeStyles(theme).route : theme.muted;
    return other
      ? [{ name: rivals.nameOf(kind), ticks: other.ticks, score: other.score, time: pace.timeOf(other), style, kind }]
      : [];
  });
  const you = {
    name: 'You',
    ticks: run.ticks,
    score: run.score,
    time: pace.time(),
    style: isCleared ? theme.good : theme.bad,
    kind: 'you',
  };
  const rows = [you, ...(others.length < canvas.height ? others : others.filter(({ kind }) => kind !== 'best'))];

  const gapTo = (ticks: number): Gap => ({
    text: run.ticks === ticks ? '=0' : `${run.ticks > ticks ? '+' : ''}${run.ticks - ticks}`,
    standing: run.ticks > ticks ? 'behind' : run.ticks < ticks ? 'ahead' : 'level',
  });
  const gaps = rows.map(({ ticks }, y) => (y > 0 && isCleared ? gapTo(ticks) : undefined));
  const column = (texts: string[]) =>
    texts.map((text) => text.padStart(1 + Math.max(...texts.map(({ length }) => length))));
  const ticksColumn = column(rows.map(({ ticks }) => counted(ticks, 'tick')));
  const gapWidth = 1 + Math.max(...gaps.map((gap) => gap?.text.length ?? 0));
  const timeColumn = column(rows.map(({ time }) => ` ${time}`));
  const scoreColumn = column(rows.map(({ score }) => ` ${score} points`));
  const room = canvas.width - NAME_COLUMNS - gapWidth - (ticksColumn[0] + timeColumn[0] + scoreColumn[0]).length;
  const times = [...new Set(rows.map(({ ticks }) => ticks))].sort((a, b) => a - b);
  const lengthOf = (ticks: number) =>
    Math.round((ticks / Math.max(...times)) * (room - times.length)) + times.indexOf(ticks) + 1;
  for (const [y, { name, ticks, style, kind }] of rows.entries()) {
    const withinPar = Math.min(lengthOf(ticks), rivals.par ? lengthOf(rivals.par.ticks) : room);
    const isFound = kind === 'par' && verdict?.verdict === 'clearable' && !verdict.exact;
    canvas.text(0, y, fitted(isFound ? 'Par (~)' : name, NAME_COLUMNS - 1), y === 0 ? theme.strong : theme.muted);
    canvas.repeat(NAME_COLUMNS, y, withinPar, '■', style);
    canvas.repeat(NAME_COLUMNS + withinPar, y, lengthOf(ticks) - withinPar, theme.hasColour ? '■' : '□', theme.bad);
    const figures: Style = y === 0 ? theme.strong : theme.text;
    canvas.rightAligned(0, y, [ticksColumn[y], figures], gapSpan(gaps[y], gapWidth, theme), [
      timeColumn[y] + scoreColumn[y],
      figures,
    ]);
  }
}

/** A column for each food, as tall as the ticks lost on the way to it. */
export function drawLegs(canvas: Canvas, { lost }: Debrief): void {
  const { theme } = canvas;
  const all = lost?.legs ?? [];
  const share = Math.ceil(all.length / (canvas.width - 4));
  const box = drawBox(canvas, `Ticks lost on the way to each ${share > 1 ? `${share} ` : ''}food`);
  const legs = all.flatMap(({ meal }, index) =>
    index % share === 0 ? [{ meal, lost: sum(all.slice(index, index + share).map((leg) => leg.lost)) }] : [],
  );
  const step = Math.min(8, Math.floor((box.width - 2) / Math.max(1, legs.length)));
  const most = Math.max(1, ...legs.map((leg) => leg.lost));
  const floor = box.height - 2;
  for (const [index, leg] of legs.entries()) {
    const column = box.part(1 + index * step, 0, Math.max(1, step - 1));
    const height = Math.ceil((leg.lost / most) * floor);
    const style = leg.lost === 0 ? theme.good : leg.lost === most ? theme.bad : theme.gold;
    if (height > 0) column.part(0, floor + 1 - height, column.width, height).fill(style, '█');
    else column.repeat(0, floor, column.width, '▁', style);
    if (step < 3) continue;
    if (height > 0) column.centred(floor - height, [String(leg.lost), style]);
    column.centred(floor + 1, [String(leg.meal), theme.muted]);
  }
}
