// Wherever results are listed, on a screen or by a command, they have these columns.
import { printable } from '../../core/text';
import { millisecondsOf, timeText } from '../race/time';
import { NO_NAME } from './player';
import type { Row } from './tables';

export interface ResultColumn {
  readonly heading: string;
  readonly isFigure?: boolean;
  /** It is left out of a table whose rows all say the same. */
  readonly onlyIfMixed?: boolean;
  /** Nothing, where it is not known. A column that knows nothing of any row is left out. */
  text(row: Row): string | undefined;
}

function timeTaken(row: Row): string | undefined {
  const milliseconds = millisecondsOf(row);
  return milliseconds === undefined ? undefined : timeText(milliseconds);
}

/** A narrow screen drops the last ones first. */
const COLUMNS = {
  rank: { heading: '#', isFigure: true, text: ({ rank }) => `${rank}` },
  share: {
    heading: 'Of par',
    isFigure: true,
    text: ({ shareOfPar }) => (shareOfPar ? `${Math.round(100 * shareOfPar)}%` : undefined),
  },
  score: {
    heading: 'Score',
    isFigure: true,
    text: (row) => `${row.course?.changedRules?.length ? '*' : ''}${row.score}`,
  },
  name: { heading: 'Name', text: ({ player = NO_NAME }) => printable(player) },
  time: { heading: 'Time', text: timeTaken },
  medal: { heading: 'Medal', text: ({ medal, isCleared }) => (isCleared === false ? 'lost' : medal) },
  map: { heading: 'Map', text: ({ course }) => course && printable(course.name) },
  difficulty: { heading: 'Difficulty', onlyIfMixed: true, text: ({ course }) => course?.difficulty },
  speed: { heading: 'Speed', onlyIfMixed: true, text: ({ speed }) => speed },
  paused: { heading: '', text: ({ pauses }) => (pauses ? 'paused' : undefined) },
  date: { heading: 'Date', text: ({ date }) => date },
} satisfies Record<string, ResultColumn>;

export type ColumnName = keyof typeof COLUMNS;

/** The columns that have something to say of these rows. One map's table does not repeat the map. */
export function columnsOf(rows: readonly Row[], isOneMap: boolean): [ColumnName, ResultColumn][] {
  const says = ({ text, onlyIfMixed }: ResultColumn) => {
    const first = rows.find((row) => text(row) !== undefined);
    return first && (!onlyIfMixed || rows.some((row) => ![undefined, text(first)].includes(text(row))));
  };
  const all = Object.entries(COLUMNS) as [ColumnName, ResultColumn][];
  return all.filter(([name, column]) => !(isOneMap && name === 'map') && says(column));
}
