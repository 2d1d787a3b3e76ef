import { sum } from '../../../core/numbers';
import { fitted, widthOf } from '../../../core/text-cells';
import type { Debrief } from '../../../mazer/race/debrief';
import { halfTicksOf, splitText } from '../../../mazer/race/time';
import type { Row } from '../../../mazer/results/tables';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import type { Canvas, Span } from '../../kit/canvas';
import type { Size } from '../../kit/frame';
import type { Hint } from '../../kit/keys';
import { BOLD, INVERSE } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawBox, hintSpans } from '../../kit/widgets/chrome';
import { mazeStyles } from '../maze-styles';
import { medalSpan, medalStyle } from '../medal-styles';
import { drawRuns, nextPlaceText, type ResultTable } from '../run-table';
import type { ResultFacts } from './result-facts';
import { drawRoutes, legendOf } from './route-view';

/** The rows at the foot of the result, above the keys: for the places, the name's field or a problem. */
export const FOOT_ROWS = 3;
const NAME_COLUMNS = 8;
const SUMMARY_ROWS = 6;
const TOP_TEN_ROWS = 13;
/** The map, and its legend. */
const ROUTE_ROWS = MAP_HEIGHT + 1;

function drawHeadline(canvas: Canvas, { isCleared, isNewBest, medal }: Debrief): void {
  const { theme } = canvas;
  const words = isNewBest ? 'NEW BEST' : isCleared ? 'CLEARED' : 'GAME OVER';
  const style = medal ? medalStyle(medal, theme) : isCleared ? theme.good : theme.bad;
  drawBigText(canvas, 0.5, words, style);
}

/** The medal, and how the run stands to the next one and to its rivals. Three rows. */
function drawVerdict(canvas: Canvas, debrief: Debrief): void {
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

/** Bars as long as each run's time, with what is beyond par in another colour. No two times draw the same bar. */
function drawComparison(canvas: Canvas, { pace, run, isCleared }: Debrief): void {
  const { theme } = canvas;
  const { rivals } = pace;
  const { verdict, par } = rivals;
  const parName = verdict?.verdict === 'clearable' && !verdict.exact ? 'Par (~)' : 'Par';
  const other = rivals.choice === 'pack' ? 'pack' : 'given';
  const all = [
    { name: 'You', run, style: isCleared ? theme.good : theme.bad },
    { name: rivals.nameOf(other), run: rivals.runOf(other), style: theme.muted },
    { name: 'Best', run: rivals.best, style: theme.muted },
    { name: parName, run: par, style: mazeStyles(theme).route },
  ].flatMap(({ run: one, ...row }) => (one ? [{ ...row, time: halfTicksOf(one), score: one.score }] : []));
  const rows = all.length > canvas.height ? all.toSpliced(2, 1) : all;

  const column = (texts: string[]) => texts.map((text) => text.padStart(2 + Math.max(...texts.map(widthOf))));
  const gaps = rows.map(({ time }, y) => (y > 0 && isCleared ? pace.milliseconds(rows[0].time - time) : undefined));
  const columns = [
    column(rows.map(({ time }) => pace.time(time))),
    column(gaps.map((gap) => (gap === undefined ? '' : splitText(gap)))),
    column(rows.map(({ score }) => `${score} points`)),
  ];
  const room = canvas.width - NAME_COLUMNS - sum(columns.map(([text]) => text.length));
  const times = [...new Set(rows.map(({ time }) => time))].sort((a, b) => a - b);
  const lengthOf = (time: number) =>
    Math.round((time / Math.max(...times)) * (room - times.length)) + times.indexOf(time) + 1;
  for (const [y, { name, time, style }] of rows.entries()) {
    const withinPar = Math.min(lengthOf(time), par ? lengthOf(halfTicksOf(par)) : room);
    const figures = y === 0 ? theme.strong : theme.text;
    const gap = [theme.good, theme.accent, theme.bad][Math.sign(gaps[y] ?? 0) + 1] | BOLD;
    canvas.text(0, y, fitted(name, NAME_COLUMNS - 1), y === 0 ? theme.strong : theme.muted);
    canvas.repeat(NAME_COLUMNS, y, withinPar, '■', style);
    canvas.repeat(NAME_COLUMNS + withinPar, y, lengthOf(time) - withinPar, theme.hasColour ? '■' : '□', theme.bad);
    canvas.rightAligned(0, y, [columns[0][y], figures], [columns[1][y], gap], [columns[2][y], figures]);
  }
}

/** The routes alone. */
export function drawRouteMap(window: Canvas, facts: ResultFacts, hints: readonly Hint[]): void {
  const { board } = facts.run.replay;
  window.fill(window.theme.bar);
  const width = board.width * (window.width >= 2 * board.width ? 2 : 1);
  const field = window.middle({ width: Math.max(MAP_WIDTH, width), height: Math.max(MAP_HEIGHT, board.height) });
  field.fill(window.theme.text);
  drawRoutes(field, facts.routes);
  window.rightAligned(0, window.height - 1, ...legendOf(facts.routes, window.theme), ...hintSpans(window.theme, hints));
}

/** Whether there is room for the routes too. In a wide window the summary then stands beside the top ten. */
export const hasRoomForRoutes = ({ width, height }: Size): boolean =>
  height - 2 - FOOT_ROWS >= ROUTE_ROWS + TOP_TEN_ROWS + (width >= 2 * MAP_WIDTH ? 0 : SUMMARY_ROWS);

/** With the run's own row lit. */
function drawTopTen(canvas: Canvas, table: ResultTable, { run: { saved } }: ResultFacts): void {
  const { theme } = canvas;
  const isThisRun = ({ id, rank }: Row) => (table.isOneMap ? id === saved.result.id : rank === saved.topTenRank);
  drawRuns(drawBox(canvas, table.title, theme.gold), table, table.rows.find(isThisRun));
  const next = table.isOneMap ? nextPlaceText(table) : '';
  if (next) canvas.centred(canvas.height - 1, [` ${next} `, theme.gold]);
}

/** All of the result between its title and its foot. */
export function drawResult(window: Canvas, facts: ResultFacts, topTen: ResultTable): void {
  const { debrief } = facts;
  const body = window.part(0, 1, window.width, window.height - 2 - FOOT_ROWS);
  const routeRows = hasRoomForRoutes(window) ? ROUTE_ROWS : 0;
  const isWide = routeRows > 0 && body.width >= 2 * MAP_WIDTH;
  const rows = routeRows + TOP_TEN_ROWS + (isWide ? 0 : SUMMARY_ROWS);
  const gap = Number(body.height >= rows + 2);
  const page = body.middle({ width: isWide ? 2 * MAP_WIDTH : MAP_WIDTH, height: rows + 2 * gap });

  const summary = page.part(0, isWide ? 2 : 0, MAP_WIDTH);
  drawHeadline(summary.part(0, 0, 46), debrief);
  drawVerdict(summary.part(47, 0, 33, 3), debrief);
  drawComparison(summary.part(1, 3 + gap, 78, 3), debrief);
  drawTopTen(
    page.part(page.width - MAP_WIDTH, isWide ? 0 : SUMMARY_ROWS + gap, MAP_WIDTH, TOP_TEN_ROWS),
    topTen,
    facts,
  );
  if (routeRows === 0) return;
  drawRoutes(page.part(0, page.height - ROUTE_ROWS, page.width, MAP_HEIGHT), facts.routes);
  page.centred(page.height - 1, ...legendOf(facts.routes, window.theme));
}
