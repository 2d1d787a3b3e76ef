import { Action } from '../rules/action';
import { type LoggedGame, type LoggedMove, readLoggedGame } from '../verify/logged-game';
import type { Problem } from '../verify/problem';
import type { World } from '../world/world';
import { CompressedList, type Compressor } from './compressed-list';
import { FOES } from './move';

/** Characters that replace part of a row of the level. */
export type Patch = readonly [row: number, column: number, cells: string];

/** A log's move as it is kept: a list, which compresses well. `null` is what the log does not tell. */
export type RecordedMove = readonly [
  line: number,
  text: string,
  level: number,
  row: number,
  column: number,
  action: Action | null,
  earlierLosses: number,
  powerBefore: number,
  power: number,
  lives: number | null,
  coins: number,
  patches: readonly Patch[],
];

/** Any program's log, as the verifier read it, ready to be played forwards and backwards. */
export interface Recording extends Omit<LoggedGame, 'problems'> {
  readonly moves: CompressedList<RecordedMove>;
  /** The first level, before the first move. */
  readonly start: readonly Patch[];
  readonly firstLives: number | undefined;
  /** By the move at which they show, in order. Move 0 has those of the opening, and one past the last the ending's. */
  readonly problems: ReadonlyMap<number, readonly Problem[]>;
}

const SIMPLE_ACTIONS: Readonly<Record<string, Action>> = {
  x: Action.Nothing,
  c: Action.Coin,
  m: Action.Mushroom,
  w: Action.Warp,
};

function actionOf({ cell, won }: LoggedMove): Action | null {
  const foe = FOES.find((one) => one.cell === cell?.charCodeAt(0));
  if (foe) return won === undefined ? null : won ? foe.won : foe.lost;
  return cell === undefined ? null : SIMPLE_ACTIONS[cell];
}

/** What turns one grid into the next: for each row that differs, the stretch from its first change to its last. */
function patchesBetween(old: readonly string[], grid: readonly string[]): Patch[] {
  const patches: Patch[] = [];
  for (let row = 0; old !== grid && row < grid.length; row++) {
    const [was = '', now] = [old[row], grid[row]];
    if (was === now) continue;
    let [from, to] = [0, now.length];
    while (from < to && was[from] === now[from]) from++;
    while (from < to && was[to - 1] === now[to - 1]) to--;
    patches.push([row, from, now.slice(from, to)]);
  }
  return patches;
}

/** Reads a log, in pieces of text. Throws an `InputError` if the verifier cannot. */
export function recordLog(
  pieces: Iterable<string>,
  file: string,
  world: World | undefined,
  compressor: Compressor,
): Recording {
  const moves = new CompressedList<RecordedMove>(compressor);
  let start: Patch[] = [];
  let last: LoggedMove | undefined;
  const onMove = (move: LoggedMove) => {
    const { line, text, level, row, column, won, losses, power, powerAfter, lives, coins, before, grid } = move;
    if (!last) start = patchesBetween([], before);
    // A new level is laid on a blank board.
    const patches = patchesBetween(!last ? before : last.level === level ? last.grid : [], grid);
    const earlierLosses = Math.max(0, losses - Number(won === false));
    const standing = [power, powerAfter, lives ?? null, coins] as const;
    moves.push([line, text, level + 1, row, column, actionOf(move), earlierLosses, ...standing, patches]);
    last = move;
  };
  const game = readLoggedGame(pieces, file, { world, onMove });
  const problems = new Map<number, Problem[]>();
  for (const { move, problem } of game.problems.toSorted((a, b) => a.move - b.move)) {
    problems.set(move + 1, [...(problems.get(move + 1) ?? []), problem]);
  }
  return { ...game, moves, start, firstLives: world?.lives, problems };
}
