// Results as a table on the screen.

import { attempt, InputError } from '../../core/input-error';
import { ordinal } from '../../core/text';
import { fitted, widthOf } from '../../core/text-cells';
import { medalOf } from '../../mazer/race/medal';
import { millisecondsOf, secondsText, timeText } from '../../mazer/race/time';
import type { ColumnName } from '../../mazer/results/columns';
import { columnsOf } from '../../mazer/results/columns';
import { NO_NAME } from '../../mazer/results/player';
import { isOwnRow, leaderboardOf, type Row, withRowMedals } from '../../mazer/results/tables';
import { TABLE_SIZE } from '../../mazer/results/top-ten';
import type { Course } from '../../mazer/rules/course';
import type { Speed } from '../../mazer/rules/rules';
import { replaysOf } from '../../store/results/results';
import type { App } from '../app';
import type { Canvas, Span } from '../kit/canvas';
import type { List } from '../kit/widgets/list';
import { type Column, drawTable, rankSpan } from '../kit/widgets/table';
import { medalSpan } from './medal-styles';

/** A name up to this wide shows whole before any detail does. */
export const WHOLE_NAME = 40;
const LEAST_ROWS_FOR_HEADINGS = 7;
/** A longer table is measured by its first rows and its last. */
const ROWS_MEASURED = 200;

export interface ResultTable {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly isOneMap: boolean;
  /** Whose rows are picked out. */
  readonly player: string | undefined;
  /** What could not be read. */
  readonly notes: readonly string[];
}

/** One course's table, with the club's friends in it. */
export function mapTable(app: App, course: Course, speed: Speed | undefined, book = app.liveBook()): ResultTable {
  const atSpeed = book.leaderboard(course, speed);
  // A run whose speed is not known is a ghost at every speed, so it stands in until there is another.
  const rows = atSpeed.length > 0 ? atSpeed : leaderboardOf(book.leaderboard(course).filter((row) => !row.speed));
  return {
    title: `Top ten on ${course.name}`,
    rows: withRowMedals(rows, course, app.host.pars.parOf(course.board, course.rules)),
    isOneMap: true,
    player: app.records.player,
    notes: [...book.warningsOn(course).slice(0, 1), ...book.notes].map((note) => app.explain(note)),
  };
}

/** The table of `score.txt`. A row's medal is known only while its replay is kept. */
export function allGames(app: App): ResultTable {
  const table = attempt(() => app.records.topTen());
  const { rows, warnings } = table instanceof InputError ? { rows: [], warnings: [table.message] } : table;
  const withMedal = (row: Row): Row => {
    const [replay] = replaysOf([row]);
    return {
      ...row,
      get medal() {
        return replay && medalOf(replay, replay, app.host.pars.parOf(replay.board, replay.rules));
      },
    };
  };
  const more = warnings.length > 1 ? ` (and ${warnings.length - 1} more)` : '';
  const notes = warnings.slice(0, 1).map((warning) => app.explain(warning) + more);
  return { title: 'All games', rows: rows.map(withMedal), isOneMap: false, player: app.records.player, notes };
}

/** What the next place up would take, or how far ahead the first is. */
export function nextPlaceText({ rows, player }: ResultTable, own = rows.find((row) => isOwnRow(row, player))): string {
  const other = own && (rows.findLast(({ rank }) => rank < own.rank) ?? rows.find(({ id }) => id !== own.id));
  const [ours, theirs] = [own, other].map((row) => row && millisecondsOf(row));
  if (!own || !other || ours === undefined || theirs === undefined || own.speed !== other.speed) return '';
  const [name, gap] = [fitted(other.player ?? NO_NAME, 24), secondsText(ours - theirs)];
  if (other.rank < own.rank)
    return `For ${ordinal(other.rank)} place, beat ${name}'s ${timeText(theirs)}: you are ${gap} behind.`;
  return ours === theirs ? `You are level with ${name}.` : `You lead ${name} by ${gap}.`;
}

function columnsFor(canvas: Canvas, { rows, isOneMap, player }: ResultTable): Column<Row>[] {
  const { theme } = canvas;
  const measured = [...rows.slice(0, ROWS_MEASURED), ...rows.slice(-1)];
  const looks: Partial<Record<ColumnName, (text: string, row: Row) => Span>> = {
    rank: (_, { rank }) => rankSpan(rank, canvas),
    score: (text) => [text, theme.strong],
    name: (text, row) => [text, isOwnRow(row, player) ? theme.heading : theme.text],
    medal: (text, { medal }) => (medal ? medalSpan(medal, theme) : [`× ${text}`, theme.bad]),
    paused: (text) => [text, theme.gold],
    date: (text) => [text, theme.muted],
  };
  const widest: Partial<Record<ColumnName, number>> = { map: canvas.width > 110 ? 24 : 16 };
  return columnsOf(measured, isOneMap).map(([name, { heading, isFigure, text }]) => {
    const cell = (row: Row): Span | undefined => {
      const words = text(row);
      return words === undefined ? undefined : (looks[name]?.(words, row) ?? [words, theme.text]);
    };
    const width = Math.max(2, heading.length, ...measured.map((row) => widthOf(cell(row)?.[0] ?? '')));
    return { heading, isFigure, cell, grows: name === 'name', width: Math.min(width, widest[name] ?? WHOLE_NAME) };
  });
}

/** With a selection, and scrolling. */
export const drawRunList = (canvas: Canvas, table: ResultTable, list: List<Row>): void =>
  drawTable(canvas, list, columnsFor(canvas, table));

/** As many as fit. If the player's row is further down it takes the last line. */
export function drawRuns(canvas: Canvas, table: ResultTable, lit?: Row): void {
  const { rows, player } = table;
  const hasHeadings = canvas.height >= LEAST_ROWS_FOR_HEADINGS && canvas.height > Math.min(rows.length, TABLE_SIZE);
  const shown = rows.slice(0, canvas.height - Number(hasHeadings));
  const own = lit ?? rows.find((row) => isOwnRow(row, player));
  if (own && !shown.includes(own)) shown[shown.length - 1] = own;
  const places = table.isOneMap && lit ? Math.min(TABLE_SIZE, canvas.height - Number(hasHeadings)) : 0;
  for (let at = rows.length; at < places; at++)
    canvas.text(2, at + Number(hasHeadings), `${at + 1}`.padStart(2), canvas.theme.faint);
  if (rows.length === 0) canvas.text(2, 0, 'Nobody has cleared it yet.', canvas.theme.muted);
  else drawTable(canvas, shown, columnsFor(canvas, { ...table, rows: shown }), { hasHeadings, lit });
}

export const allGamesRankText = (rank: number): string => `Number ${rank} among all games`;
