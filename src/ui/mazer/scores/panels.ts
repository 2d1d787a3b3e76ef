// What a large window has room for beside a table: the list of maps, the map, and the player's attempts.

import { attempt, InputError } from '../../../core/input-error';
import { clamp } from '../../../core/numbers';
import { counted, grouped } from '../../../core/text';
import { fitted } from '../../../core/text-cells';
import type { Par } from '../../../mazer/par/par';
import { medalOf } from '../../../mazer/race/medal';
import { traceOf } from '../../../mazer/race/replay';
import { millisecondsOf, timeText } from '../../../mazer/race/time';
import { NO_NAME } from '../../../mazer/results/player';
import type { Result } from '../../../mazer/results/result';
import type { Row } from '../../../mazer/results/tables';
import { TABLE_SIZE } from '../../../mazer/results/top-ten';
import type { Course } from '../../../mazer/rules/course';
import { isStandardSize, MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import { BLANK } from '../../../mazer/rules/tiles';
import { courseKey, replaysOf } from '../../../store/results/results';
import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import { drawBox } from '../../kit/widgets/chrome';
import type { List, RowStyle } from '../../kit/widgets/list';
import { campaignStepOf } from '../course-caption';
import { drawMapPreview } from '../map-preview';
import { medalMark, medalStyle } from '../medal-styles';
import type { ScoresState } from './state';
import type { TableMap } from './table-maps';

/** With its border. */
const PANEL_WIDTH = MAP_WIDTH + 2;
const LIST_WIDTH = { least: 24, most: 34 };
/** Ten rows, their headings and their box, and two lines beneath. */
const TABLE_HEIGHT = TABLE_SIZE + 5;
const HALF_MAP_HEIGHT = MAP_HEIGHT / 2 + 2;
const CHART_HEIGHT = { least: 7, most: 14 };
const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const AXIS_WIDTH = 11;
const WIDEST_STEP = 4;

export function layOutPanels(body: Canvas): { list?: Canvas; table: Canvas; beside?: Canvas } {
  const isWide = body.width >= 2 * PANEL_WIDTH;
  const spare = body.width - (isWide ? 2 : 1) * PANEL_WIDTH;
  const list = spare >= LIST_WIDTH.least ? body.part(0, 0, Math.min(spare, LIST_WIDTH.most)) : undefined;
  const rest = body.part(list?.width ?? 0, 0);
  if (isWide)
    return { list, table: rest.part(0, 0, rest.width - PANEL_WIDTH), beside: rest.part(rest.width - PANEL_WIDTH, 0) };
  if (rest.width < PANEL_WIDTH || rest.height < TABLE_HEIGHT + HALF_MAP_HEIGHT) return { list, table: rest };
  return { list, table: rest.part(0, 0, rest.width, TABLE_HEIGHT), beside: rest.part(0, TABLE_HEIGHT) };
}

/** Every map, with the player's own medal on it. */
export function drawMapList(frame: Canvas, maps: List<TableMap | undefined>, state: ScoresState): void {
  const { theme } = frame;
  const { app, difficulty, speed } = state;
  const bests = state.remember('bests', () => app.records.bests());
  const drawMap = (row: Canvas, map: TableMap | undefined, style: RowStyle) => {
    const course = map?.courseAt(difficulty, app.config);
    const best = course && state.remember(`best ${courseKey(course)}`, () => bests.on(course, speed));
    const medal = best && medalOf(best, best, state.parOf(best));
    if (medal) row.spans(0, 0, [medalMark(medal, theme)]);
    row.text(2, 0, fitted(map?.label ?? 'All games', row.width - 3), style(theme.text));
  };
  maps.draw(drawBox(frame, 'Maps'), drawMap, false, () => (state.map = maps.selected));
}

/** The map, with a row's route if it is at full size, and beneath it the player's attempts. */
export function drawMapPanels(canvas: Canvas, state: ScoresState, course: Course, row: Row | undefined): void {
  const { theme } = canvas;
  const { board, name } = course;
  const isFull = canvas.height >= MAP_HEIGHT + 2;
  const frame = canvas.part(
    (canvas.width - PANEL_WIDTH) >> 1,
    0,
    PANEL_WIDTH,
    isFull ? MAP_HEIGHT + 2 : HALF_MAP_HEIGHT,
  );
  const hasRoute = row && isFull && isStandardSize(board);
  const trace = hasRoute && state.remember(`route ${row.file}`, () => replaysOf([row]).map(traceOf).at(0));
  const inside = drawBox(frame, fitted(name, 30) + (trace ? ` · the route of ${row.player ?? NO_NAME}` : ''));
  drawMapPreview(inside, board, campaignStepOf(course)?.chapter);
  const mark = (position: number, character: string, style: Style) => {
    if (board.cells[position] === BLANK) inside.put(board.columnOf(position), board.rowOf(position), character, style);
  };
  for (const { position } of trace ? trace.path : []) mark(position, '•', theme.good);
  for (const { position } of trace ? trace.crashes : []) mark(position, '×', theme.bad);

  const below = canvas.part(0, frame.height, canvas.width, Math.min(CHART_HEIGHT.most, canvas.height - frame.height));
  if (below.height < CHART_HEIGHT.least) return;
  const chart = drawBox(below, `Your attempts at ${state.speed} speed`);
  const attempts = state.remember(`attempts ${courseKey(course)}`, () =>
    attempt(() => state.app.records.attemptsOn(course).filter(({ speed }) => speed === state.speed)),
  );
  if (attempts instanceof InputError) chart.paragraph(0, state.app.explain(attempts.message), theme.bad);
  else if (attempts.length === 0) chart.centred((chart.height - 1) >> 1, ['None yet.', theme.muted]);
  else drawAttempts(chart, attempts, course, state.parOf(course));
}

/** A bar for each attempt, oldest first, in its medal's colour. Bars show the time: an early crash can win on score. */
export function drawAttempts(canvas: Canvas, attempts: readonly Result[], course: Course, par: Par | undefined): void {
  const { theme, width, height } = canvas;
  const plot = canvas.part(AXIS_WIDTH + 1, 0, width - AXIS_WIDTH - 2, height - 1);
  const shown = attempts.slice(-plot.width);
  const times = shown.flatMap((one) => (one.isCleared && millisecondsOf(one)) || []);
  const [least, most] = [Math.min(...times), Math.max(...times)];
  const step = clamp(Math.floor(plot.width / shown.length), 1, WIDEST_STEP);

  canvas.part(AXIS_WIDTH, 0, 1, plot.height).fill(theme.faint, '│');
  const axis = canvas.part(0, 0, AXIS_WIDTH - 1);
  if (times.length > 0) axis.rightAligned(0, 0, [timeText(least), theme.muted]);
  if (most > least) axis.rightAligned(0, plot.height - 1, [timeText(most), theme.muted]);
  for (const [index, one] of shown.entries()) {
    const column = plot.part(index * step, 0, Math.max(1, step - 1));
    const medal = medalOf(one, course, par);
    const style = medal ? medalStyle(medal, theme) : theme.accent;
    // The slowest still fills its row, so that it cannot be taken for a game that was lost.
    const eighths = Math.round(
      8 * (plot.height - (((millisecondsOf(one) ?? 0) - least) / (most - least || 1)) * (plot.height - 1)),
    );
    if (!one.isCleared) column.centred(plot.height - 1, ['×', theme.bad]);
    for (let y = 0; one.isCleared && y < plot.height; y++) {
      column.repeat(0, plot.height - 1 - y, column.width, EIGHTHS[clamp(eighths - 8 * y, 0, 8)], style);
    }
  }
  const cleared = attempts.filter(({ isCleared }) => isCleared).length;
  canvas.text(1, height - 1, `${counted(attempts.length, 'attempt')}, ${grouped(cleared)} cleared`, theme.text);
  canvas.rightAligned(1, height - 1, ['taller is quicker   ', theme.muted], ['×', theme.bad], [' lost', theme.muted]);
}
