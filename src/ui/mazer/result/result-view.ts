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
import { drawBigText, drawLowBigText } from '../../kit/widgets/big-text';
import { drawBox, hintSpans } from '../../kit/widgets/chrome';
import { mazeStyles } from '../maze-styles';
import { medalSpan, medalStyle } from '../medal-styles';
import { drawSplits } from '../race/pause-view';
import { drawRuns, nextPlaceText, type ResultTable } from '../run-table';
import { drawAttempts } from '../scores/panels';
import type { ResultFacts } from './result-facts';
import { drawRoutes, legendOf } from './route-view';

/** The rows at the foot of the result, above the keys: for the places, the name's field or a problem. */
export const FOOT_ROWS = 3;
const SIDE_WIDTH = 36;
const TRIES_WIDTH = 54;
const ROWS_FOR_FULL_MAP = 34;
const NAME_COLUMNS = 8;
const LEAST_CARD_ROWS = 5;
const TOP_TEN_ROWS = 13;

function drawHeadline(canvas: Canvas, { isCleared, isNewBest, medal }: Debrief): void {
  const { theme } = canvas;
  const words = isNewBest ? 'NEW BEST' : isCleared ? 'CLEARED' : 'GAME OVER';
  const style = medal ? medalStyle(medal, theme) : isCleared ? theme.good : theme.bad;
  if (canvas.top === 1) drawLowBigText(canvas, words, style);
  else drawBigText(canvas, 0, words, style);
}

/** The medal, and how the run stands to the next one and to its rivals. Three rows, or four if there is room. */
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

/** The routes alone, for a window in which the rest of the result leaves them no room. */
export function drawRouteMap(window: Canvas, facts: ResultFacts, hints: readonly Hint[]): void {
  const { board } = facts.run.replay;
  window.fill(window.theme.bar);
  const field = window.middle({ width: Math.max(MAP_WIDTH, board.width), height: Math.max(MAP_HEIGHT, board.height) });
  field.fill(window.theme.text);
  drawRoutes(field, facts.routes);
  window.rightAligned(0, window.height - 1, ...legendOf(facts.routes, window.theme), ...hintSpans(window.theme, hints));
}

export const hasFullMap = ({ width, height }: Size): boolean =>
  height >= ROWS_FOR_FULL_MAP && width >= MAP_WIDTH + 2 + SIDE_WIDTH;

function drawTries(canvas: Canvas, { debrief, attempts }: ResultFacts): void {
  const { course, verdict } = debrief.pace.rivals;
  drawAttempts(drawBox(canvas, 'Your attempts'), attempts, course, verdict);
}

/** With the run's own row lit. */
function drawTopTen(canvas: Canvas, table: ResultTable, { run: { saved } }: ResultFacts): void {
  const { theme } = canvas;
  const isThisRun = ({ id, rank }: Row) => (table.isOneMap ? id === saved.result.id : rank === saved.topTenRank);
  drawRuns(drawBox(canvas, table.title, theme.gold), table, table.rows.find(isThisRun));
  const next = table.isOneMap ? nextPlaceText(table) : '';
  if (next) canvas.centred(canvas.height - 1, [` ${next} `, theme.gold]);
}

function drawSmall(window: Canvas, facts: ResultFacts, topTen: ResultTable | undefined): void {
  const { debrief } = facts;
  const hasSide = window.width >= MAP_WIDTH + SIDE_WIDTH;
  const spare = window.height - 24;
  const cardRows = spare > LEAST_CARD_ROWS + 1 ? Math.min(12, spare - 2) : 0;
  const gap = Number(spare - cardRows >= 2);
  const left = (window.width - MAP_WIDTH - (hasSide ? SIDE_WIDTH : 0)) >> 1;
  const page = window.part(left, 1 + gap + ((spare - cardRows - 2 * gap) >> 1), MAP_WIDTH);
  drawHeadline(page.part(0, 0, 46), debrief);
  drawVerdict(page.part(47, 0, 33, 3), debrief);
  drawComparison(page.part(1, 3 + gap, 78, 3), debrief);
  drawTopTen(page.part(0, 6 + gap, MAP_WIDTH, TOP_TEN_ROWS), topTen ?? facts.leaders, facts);
  if (cardRows > 0) drawTries(page.part(0, 19 + gap, MAP_WIDTH, cardRows), facts);
  if (hasSide) drawSplits(window.part(left + MAP_WIDTH, page.top, SIDE_WIDTH, 19 + gap + cardRows), debrief.pace);
}

function drawLarge(window: Canvas, facts: ResultFacts, topTen: ResultTable | undefined): void {
  const { debrief, leaders } = facts;
  const mapWidth = MAP_WIDTH * (window.width >= 2 * MAP_WIDTH + 2 + SIDE_WIDTH ? 2 : 1);
  const width = mapWidth + 2 + SIDE_WIDTH;
  const headRows = window.height > ROWS_FOR_FULL_MAP ? 4 : 3;
  const spare = window.height - 2 - FOOT_ROWS - headRows - MAP_HEIGHT - 2;
  const cardRows = spare >= LEAST_CARD_ROWS ? Math.min(spare, TOP_TEN_ROWS) : 0;
  const page = window.part((window.width - width) >> 1, 1 + ((spare - cardRows) >> 1), width);

  const head = page.part(0, Number(headRows > 3), width, 3);
  drawHeadline(head.part(0, 0, 46), debrief);
  drawComparison(head.part(47, 0, width - 48), debrief);

  const frame = page.part(0, headRows, mapWidth + 2, MAP_HEIGHT + 2);
  drawRoutes(drawBox(frame, 'Your route'), facts.routes);
  frame.centred(MAP_HEIGHT + 1, ...legendOf(facts.routes, window.theme));

  const side = page.part(mapWidth + 2, headRows, SIDE_WIDTH, MAP_HEIGHT + 2);
  drawVerdict(drawBox(side.part(0, 0, SIDE_WIDTH, 6), 'Result').part(1, 0), debrief);
  drawSplits(side.part(0, 6), debrief.pace);
  const cards = page.part(0, headRows + MAP_HEIGHT + 2, width, cardRows);
  // The top ten lies on the map, until it is put away, unless there is room for all of it below.
  const isBelow = cardRows >= TOP_TEN_ROWS - 1;
  if (cardRows > 0) {
    drawTopTen(cards.part(0, 0, width - TRIES_WIDTH), (isBelow && topTen) || leaders, facts);
    drawTries(cards.part(width - TRIES_WIDTH, 0), facts);
  }
  if (topTen && !isBelow)
    drawTopTen(frame.middle({ width: Math.min(100, frame.width), height: TOP_TEN_ROWS }), topTen, facts);
}

/** All of the result between its title and its foot. */
export function drawResult(window: Canvas, facts: ResultFacts, topTen: ResultTable | undefined): void {
  (hasFullMap(window) ? drawLarge : drawSmall)(window, facts, topTen);
}
