// Wherever runs are listed, they have these columns.
import { widthOf } from '../../core/text-cells';
import type { Par } from '../../mazer/par/par';
import { type Medal, medalOf } from '../../mazer/race/medal';
import { millisecondsOf, timeText } from '../../mazer/race/time';
import type { LeaderboardRow } from '../../mazer/results/leaderboard';
import { isSamePlayer } from '../../mazer/results/player';
import type { Course } from '../../mazer/rules/course';
import type { Speed } from '../../mazer/rules/rules';
import type { Canvas, Span } from '../kit/canvas';
import type { List } from '../kit/widgets/list';
import { type Column, drawTable, rankSpan } from '../kit/widgets/table';
import { medalSpan } from './medal-styles';

/** A name up to this wide shows whole before any detail does. */
export const WHOLE_NAME = 40;
const LEAST_ROWS_FOR_HEADINGS = 7;

export interface ListedRun {
  readonly rank: number;
  readonly score: number;
  readonly name: string;
  readonly isYours?: boolean;
  readonly isNew?: boolean;
  readonly hasChangedRules?: boolean;
  readonly milliseconds?: number;
  readonly medal?: Medal | 'lost';
  /** Absent in a list of one map's runs. */
  readonly map?: string;
  readonly speed?: Speed;
  readonly date?: string;
  readonly pauses?: number;
}

/** Words across the table, between two groups of runs. */
export type Divider = string;

/** The rows of one course's leaderboard. */
export const listedRuns = (
  rows: readonly LeaderboardRow[],
  course: Course,
  par: Par | undefined,
  player: string | undefined,
): (ListedRun & LeaderboardRow)[] =>
  rows.map((row) => ({
    ...row,
    isYours: row.player === undefined || isSamePlayer(row.player, player),
    milliseconds: millisecondsOf(row),
    get medal() {
      return medalOf(row, course, par);
    },
  }));

function columnsFor(canvas: Canvas, runs: readonly ListedRun[]): Column<ListedRun>[] {
  const { theme } = canvas;
  const widest = (text: (run: ListedRun) => string | number | undefined, least: number, most = WHOLE_NAME) =>
    Math.min(
      most,
      runs.reduce((width, run) => Math.max(width, widthOf(`${text(run) ?? ''}`)), least),
    );
  const muted = (text: string | undefined): Span | undefined => (text === undefined ? undefined : [text, theme.muted]);
  const hasStar = runs.some(({ hasChangedRules }) => hasChangedRules);
  const score = (run: ListedRun) => `${run.score}${run.hasChangedRules ? '*' : hasStar ? ' ' : ''}`;
  const time = ({ milliseconds }: ListedRun) => (milliseconds === undefined ? undefined : timeText(milliseconds));
  const hasDetails =
    runs.some(({ date, milliseconds }) => (date ?? milliseconds) !== undefined) || runs.some(({ medal }) => medal);
  const columns: (Column<ListedRun> | false)[] = [
    { heading: '#', width: widest(({ rank }) => rank, 2), isFigure: true, cell: ({ rank }) => rankSpan(rank, canvas) },
    { heading: 'Score', width: widest(score, 5), isFigure: true, cell: (run) => [score(run), theme.strong] },
    {
      heading: 'Name',
      width: widest(({ name }) => name, 8),
      grows: true,
      cell: ({ name, isYours, isNew }) => [name, isYours || isNew ? theme.heading : theme.text],
    },
    hasDetails && { heading: 'Time', width: 7, cell: (run) => [time(run) ?? '', theme.text] },
    hasDetails && {
      heading: 'Medal',
      width: 10,
      cell: ({ medal }) => (medal === 'lost' ? ['× lost', theme.bad] : medal && medalSpan(medal, theme)),
    },
    runs.some(({ map }) => map) && {
      heading: 'Map',
      width: widest(({ map }) => map, 3, canvas.width > 110 ? 24 : 16),
      cell: ({ map = '' }) => [map, theme.text],
    },
    new Set(runs.flatMap(({ speed }) => speed ?? [])).size > 1 && {
      heading: 'Speed',
      width: 6,
      cell: ({ speed }) => muted(speed),
    },
    runs.some(({ pauses }) => pauses) && {
      heading: '',
      width: 6,
      cell: ({ pauses }) => (pauses ? ['paused', theme.gold] : undefined),
    },
    hasDetails && { heading: 'Date', width: 10, cell: ({ date }) => muted(date) },
  ];
  return columns.filter((column) => column !== false);
}

/** With a selection, and scrolling. */
export function drawRunList<Run extends ListedRun>(canvas: Canvas, list: List<Run | Divider>): void {
  const runs = list.items.filter((line) => typeof line !== 'string');
  const columns = columnsFor(canvas, runs).map((column) => ({
    ...column,
    cell: (line: Run | Divider) => column.cell(line as Run),
  }));
  const drawInstead = (row: Canvas, line: Run | Divider) => {
    if (typeof line === 'string') row.text(0, 0, `── ${line} `.padEnd(row.width - 2, '─'), row.theme.muted);
    return typeof line === 'string';
  };
  drawTable(canvas, list, columns, { drawInstead });
}

/** As many as fit. If the player's row is further down it takes the last line, and a new one is lit. */
export function drawRuns(canvas: Canvas, runs: readonly ListedRun[]): void {
  const { theme } = canvas;
  const hasHeadings = canvas.height >= LEAST_ROWS_FOR_HEADINGS && (canvas.height > runs.length || runs.length > 10);
  const shown = runs.slice(0, canvas.height - Number(hasHeadings));
  const own = runs.find(({ isYours }) => isYours);
  if (own && !shown.includes(own)) shown[shown.length - 1] = own;
  if (runs.length === 0) canvas.text(2, 0, 'Nobody has cleared it yet.', theme.muted);
  else drawTable(canvas, shown, columnsFor(canvas, shown), { hasHeadings, lit: shown.find(({ isNew }) => isNew) });
}

/** The runs above the player's own. None, if they have none. */
export const aheadOfYou = <Run extends ListedRun>(runs: readonly Run[]): Run[] =>
  runs.slice(
    0,
    Math.max(
      0,
      runs.findIndex(({ isYours }) => isYours),
    ),
  );
