import type { Direction } from '../../core/direction';
import { clamp } from '../../core/numbers';
import type { World } from '../world/world';
import type { LevelMap } from './check/level-map';
import type { Judged, Referee } from './check/referee';
import { isWalk } from './check/torus';
import type { Problem } from './problem';
import { detached } from './read/detached';
import type { Cell, Spot } from './record';
import type { Report } from './report/report';
import { inspect } from './verify';

/** A move of any program's log, with its wording and conventions taken away. All counts are from 0. */
export interface LoggedMove {
  readonly line: number;
  /** The log's own lines for it, joined by `\n`. */
  readonly text: string;
  readonly level: number;
  /** Always on the grid: where the log does not tell, he stays where he was last seen. */
  readonly row: number;
  readonly column: number;
  readonly power: number;
  readonly powerAfter: number;
  /** What he met. `won` is given for a fight, if it is known. */
  readonly cell: Cell | undefined;
  readonly won: boolean | undefined;
  readonly losses: number;
  /** After the move. The numbers are the log's own, or by the rules where it has none. */
  readonly lives: number | undefined;
  readonly coins: number;
  /** None if he does not walk. */
  readonly direction: Direction | undefined;
  /** The level before the move and after it, without `H`, and with `?` for what is not known. Rows are shared. */
  readonly before: readonly string[];
  readonly grid: readonly string[];
}

export interface LoggedGame {
  readonly report: Report;
  /** The largest that any move's grid has. In a log without grids they grow as he is seen to go further. */
  readonly size: number;
  readonly levels: number;
  readonly won: boolean | undefined;
  /** Whether more games follow in the file. Only the first is given. */
  readonly isCut: boolean;
  /** By the index of the move: -1 before the first, and their number for the ending. */
  readonly problems: readonly { readonly move: number; readonly problem: Problem }[];
}

export interface LoggedGameOptions {
  readonly world?: World;
  onMove(move: LoggedMove): void;
}

const MOST_SIGHTINGS = 2000;
const MOST_LINES = 12;

/** Turns the referee's findings into plain moves. */
class Narrator {
  size = 0;
  moves = 0;
  levels = 1;
  private map: LevelMap | undefined;
  private grid: readonly string[] = [];
  private spot: Spot = { row: 0, column: 0 };
  private power = 0;
  private coins = 0;

  tell({ turn, level, spot, deed, map, powerBefore, walks }: Judged, { torus, vitals, setting }: Referee): LoggedMove {
    const seen = spot ?? turn.hero ?? this.spot;
    const reach = Math.max(seen.row, seen.column) + 1;
    this.size = setting.size ?? Math.max(this.size, setting.world?.size ?? 0, (torus.size ?? 0) + torus.least, reach);
    const { size } = this;
    this.spot = { row: clamp(seen.row, 0, size - 1), column: clamp(seen.column, 0, size - 1) };
    const { row, column } = this.spot;
    const isSameLevel = map === this.map && this.grid.length === size;
    const changed = map.takeChangedRows();
    const rows = isSameLevel ? this.grid : Array<string>(size).fill('');
    const grid =
      changed.size === 0 && isSameLevel
        ? rows
        : rows.map((cells, index) => (!isSameLevel || changed.has(index) ? map.rowText(index, 0, size) : cells));
    const withCell = (cell: string): readonly string[] =>
      grid[row][column] === cell
        ? grid
        : grid.with(row, grid[row].slice(0, column) + cell + grid[row].slice(column + 1));
    const remains = deed && (deed.cell === 'w' || (deed.losses > 0 && !deed.won));
    const before = deed ? withCell(deed.cell) : grid;
    this.grid = deed ? withCell(remains ? deed.cell : 'x') : grid;
    this.map = map;
    this.moves++;
    this.levels = Math.max(this.levels, level + 1, setting.levels ?? setting.opening.length);

    const power = powerBefore ?? this.power;
    this.power = vitals.power.value ?? power;
    this.coins = vitals.coins.value ?? this.coins;
    const { entry, direction } = turn;
    const own = entry.sentences.slice(0, entry.sentences.length - entry.trailing().length).slice(0, MOST_LINES);
    const way = direction?.value;
    return {
      line: entry.head.line,
      text: detached(own.map(({ text }) => text.trim()).join('\n')),
      level,
      row,
      column,
      power,
      powerAfter: this.power,
      cell: deed?.cell,
      won: deed && (deed.won || deed.losses > 0) ? deed.won : undefined,
      losses: deed?.losses ?? 0,
      lives: vitals.lives.value,
      coins: this.coins,
      direction: walks && isWalk(way) ? way : undefined,
      before,
      grid: this.grid,
    };
  }
}

/** Gives each move of a log as it is read. It throws an `InputError` if the log cannot be read. */
export function readLoggedGame(
  pieces: Iterable<string>,
  file: string,
  { world, onMove }: LoggedGameOptions,
): LoggedGame {
  const narrator = new Narrator();
  const inspection = inspect(
    pieces,
    file,
    { world },
    {
      mostSightings: MOST_SIGHTINGS,
      onMove: (judged, referee) => onMove(narrator.tell(judged, referee)),
    },
  );
  const report = inspection.report(file);
  const state = inspection.first?.outcome.standing.state;
  return {
    report,
    size: narrator.size,
    levels: narrator.levels,
    won: state === 'won' || state === 'lost' ? state === 'won' : inspection.saysWon,
    isCut: report.games > 1,
    problems: inspection.notes.ledger.problemsByMove().filter(({ move }) => move <= narrator.moves),
  };
}
