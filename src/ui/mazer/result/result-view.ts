import type { Debrief } from '../../../mazer/race/debrief';
import { traceOf } from '../../../mazer/race/trace';
import type { Row } from '../../../mazer/results/tables';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import { type Canvas, type Size, type Span, spansWidth } from '../../kit/canvas';
import type { Hint } from '../../kit/keys';
import { drawBigText, drawLowBigText, drawTallText } from '../../kit/widgets/big-text';
import { drawBox, hintSpans } from '../../kit/widgets/chrome';
import { campaignStepOf } from '../course-caption';
import { medalStyle } from '../medal-styles';
import { drawRuns, nextPlaceText, type ResultTable } from '../run-table';
import { drawSplits } from '../run-view/splits-panel';
import { drawAttempts } from '../scores/panels';
import { drawComparison, drawLegs, drawVerdict } from './result-cards';
import type { ResultFacts } from './result-facts';
import { drawRoutes, isAtHalfHeight, type Routes, routeKey } from './route-view';

/** The rows at the foot of the result, above the keys: for the places, the name's field or a problem. */
export const FOOT_ROWS = 3;
const SIDE_WIDTH = 36;
const ROWS_FOR_FULL_MAP = 34;
const ROWS_FOR_TALL_TEXT = 44;
const LEAST_CARD_ROWS = 5;
const TOP_TEN_ROWS = 13;

function routesOf({ pace, lost }: Debrief): Routes {
  const { course, trace } = pace.runner;
  const par = pace.rivals.runOf('par');
  const chapter = campaignStepOf(course)?.chapter;
  const { path, crashes } = trace;
  return { map: course.board, chapter, yours: path, par: par && traceOf(par), worst: lost?.worst, crashes };
}

function drawHeadline(canvas: Canvas, { isCleared, isNewBest, medal }: Debrief, isTall: boolean): void {
  const { theme } = canvas;
  const words = isNewBest ? 'NEW BEST' : isCleared ? 'CLEARED' : 'GAME OVER';
  const style = medal ? medalStyle(medal, theme) : isCleared ? theme.good : theme.bad;
  if (isTall) drawTallText(canvas, words, style);
  else if (canvas.top === 1) drawLowBigText(canvas, words, style);
  else drawBigText(canvas, 0, words, style);
}

/** What the lines on the map are, and where the most ticks went. */
function drawLegend(row: Canvas, debrief: Debrief, field: Size): void {
  const { theme } = row;
  const isHalf = isAtHalfHeight(debrief.run.board, field);
  const entry = (layer: Parameters<typeof routeKey>[0], words: string): Span[] => [
    routeKey(layer, isHalf, theme),
    [` ${words}  `, theme.text],
  ];
  const keys = [...entry('yours', 'you'), ...(debrief.pace.rivals.runOf('par') ? entry('par', 'par') : [])];
  const words: Span[] = debrief.lost?.worst ? entry('worst', debrief.onRoute) : [[debrief.onRoute, theme.muted]];
  // The sentence matters more than the key.
  row.centred(0, ...(spansWidth([...keys, ...words]) <= row.width + 2 ? keys : []), ...words);
}

/** The routes alone, at full size, for a window in which the result has room only for half. */
export function drawRouteMap(window: Canvas, debrief: Debrief, hints: readonly Hint[]): void {
  const { board } = debrief.run;
  window.fill(window.theme.bar);
  const field = window.middle({ width: Math.max(MAP_WIDTH, board.width), height: Math.max(MAP_HEIGHT, board.height) });
  field.fill(window.theme.text);
  drawRoutes(field, routesOf(debrief));
  window.rightAligned(0, window.height - 1, [' ', window.theme.text], ...hintSpans(window.theme, hints));
}

export const hasFullMap = ({ width, height }: Size): boolean =>
  height >= ROWS_FOR_FULL_MAP && width >= MAP_WIDTH + 2 + SIDE_WIDTH;

/** Cards in a row. Each takes its share of the width. */
function drawCardRow(canvas: Canvas, { debrief, leaders, attempts }: ResultFacts, hasLeaders: boolean): void {
  const side = Math.min(50, canvas.width >> (hasLeaders ? 2 : 1));
  const middle = canvas.width - side * (hasLeaders ? 2 : 1);
  drawLegs(canvas.part(0, 0, middle), debrief);
  const { course, verdict } = debrief.pace.rivals;
  drawAttempts(drawBox(canvas.part(middle, 0, side), 'Your attempts'), attempts, course, verdict);
  if (hasLeaders) drawRuns(drawBox(canvas.part(middle + side, 0), 'Top ten'), leaders);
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
  drawHeadline(page.part(0, 0, 46), debrief, false);
  drawVerdict(page.part(47, 0, 33, 3), debrief);
  drawComparison(page.part(1, 3 + gap, 78, 3), debrief);
  drawRoutes(page.part(0, 6 + gap, MAP_WIDTH, MAP_HEIGHT / 2), routesOf(debrief));
  drawLegend(page.part(0, 18 + gap), debrief, { width: MAP_WIDTH, height: MAP_HEIGHT / 2 });
  if (topTen) drawTopTen(page.part(0, 6 + gap, MAP_WIDTH, TOP_TEN_ROWS), topTen, facts);
  if (cardRows > 0) drawCardRow(page.part(0, 19 + gap, MAP_WIDTH, cardRows), facts, false);
  if (hasSide) drawSplits(window.part(left + MAP_WIDTH, page.top, SIDE_WIDTH, 19 + gap + cardRows), debrief.pace);
}

function drawLarge(window: Canvas, facts: ResultFacts, topTen: ResultTable | undefined): void {
  const { debrief, leaders } = facts;
  const mapWidth = MAP_WIDTH * (window.width >= 2 * MAP_WIDTH + 2 + SIDE_WIDTH ? 2 : 1);
  const width = mapWidth + 2 + SIDE_WIDTH;
  const isTall = window.height >= ROWS_FOR_TALL_TEXT && mapWidth > MAP_WIDTH;
  const headRows = isTall ? 7 : window.height > ROWS_FOR_FULL_MAP ? 4 : 3;
  const spare = window.height - 2 - FOOT_ROWS - headRows - MAP_HEIGHT - 2;
  const cardRows = spare >= LEAST_CARD_ROWS ? Math.min(spare, 14) : 0;
  const page = window.part((window.width - width) >> 1, 1 + ((spare - cardRows) >> 1), width);

  const head = page.part(0, Number(headRows > 3), width, headRows);
  const headline = isTall ? 96 : 46;
  drawHeadline(head.part(0, 0, headline), debrief, isTall);
  drawComparison(head.part(headline + 1, Number(isTall), width - headline - 2, isTall ? 4 : 3), debrief);

  const frame = page.part(0, headRows, mapWidth + 2, MAP_HEIGHT + 2);
  drawRoutes(drawBox(frame, 'Your route'), routesOf(debrief));
  drawLegend(frame.part(1, MAP_HEIGHT + 1, mapWidth), debrief, { width: mapWidth, height: MAP_HEIGHT });

  const side = page.part(mapWidth + 2, headRows, SIDE_WIDTH, MAP_HEIGHT + 2);
  drawVerdict(drawBox(side.part(0, 0, SIDE_WIDTH, 6), 'Result').part(1, 0), debrief);
  const hasLeadersBelow = cardRows > 0 && mapWidth > MAP_WIDTH;
  const needed = debrief.pace.runner.game.food + 3;
  const splitRows = hasLeadersBelow || needed > side.height - 6 - LEAST_CARD_ROWS ? side.height - 6 : needed;
  drawSplits(side.part(0, 6, SIDE_WIDTH, splitRows), debrief.pace);
  if (splitRows < side.height - 6) drawRuns(drawBox(side.part(0, 6 + splitRows), 'Top ten'), leaders);
  const cards = page.part(0, headRows + MAP_HEIGHT + 2, width, cardRows);
  if (cardRows > 0) drawCardRow(cards, facts, hasLeadersBelow);
  if (!topTen) return;
  // It takes the place of the cards before the leaderboard, or else it lies on the map.
  const isBelow = cardRows >= TOP_TEN_ROWS - 1;
  const cardsWidth = width - (hasLeadersBelow ? Math.min(50, width >> 2) : 0);
  drawTopTen(
    isBelow ? cards.part(0, 0, cardsWidth) : frame.middle({ width: Math.min(100, frame.width), height: TOP_TEN_ROWS }),
    topTen,
    facts,
  );
}

/** All of the result between its title and its foot. */
export function drawResult(window: Canvas, facts: ResultFacts, topTen: ResultTable | undefined): void {
  (hasFullMap(window) ? drawLarge : drawSmall)(window, facts, topTen);
}
