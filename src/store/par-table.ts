import { readFileSync } from 'node:fs';
import type { Board } from '../core/board';
import { parseMap } from '../mazer/map/check';
import { findPar, type Par } from '../mazer/par/par';
import { formatMap, isStandardSize } from '../mazer/rules/map';
import { oncePerMap } from '../mazer/rules/once-per-map';
import { type Rules, STANDARD_RULES } from '../mazer/rules/rules';
import { errorCode } from '../system/file-error';
import { shipped } from '../system/folders';
import { fingerprint } from '../system/ids';

/** By a map's cells and then by the rules, so a par can never be taken for that of another map of the same name. */
type ParTable = Record<string, Record<string, Par> | undefined>;

const textOf = (board: Board): string => Buffer.from(board.cells).toString('latin1');
const cellsKey = (board: Board): string => (isStandardSize(board) ? textOf(board) : digestOf(board));
/** A large map is too long to be a key that is made at every frame. */
const digestOf = oncePerMap((board) => fingerprint(formatMap(board)));
const rulesKey = ({ lives, startingScore, foodBonus, decay }: Rules): string =>
  [lives, startingScore, foodBonus, decay].join();

export const parKey = (board: Board, rules: Rules): string => cellsKey(board) + rulesKey(rules);

/** For the build: what `dist/pars.json` holds, given the text of each shipped map. */
export function tabulatePars(mapTexts: readonly string[]): string {
  const parsOf = (board: Board) =>
    Object.fromEntries(Object.values(STANDARD_RULES).map((rules) => [rulesKey(rules), findPar(board, rules)]));
  const boards = mapTexts.map((text) => parseMap(text, 'a shipped map'));
  return JSON.stringify(Object.fromEntries(boards.map((board) => [cellsKey(board), parsOf(board)])));
}

/** The table only saves time, so one that is missing or half written counts as empty. */
function readTable(): ParTable {
  try {
    return JSON.parse(readFileSync(shipped('dist', 'pars.json'), 'utf8'));
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === 'ENOENT') return {};
    throw error;
  }
}

let table: ParTable | undefined;

/** The par that the build worked out, if this is a shipped map under standard rules. */
export function shippedPar(board: Board, rules: Rules): Par | undefined {
  table ??= readTable();
  return table[cellsKey(board)]?.[rulesKey(rules)];
}

/** The par of any playable map, on this thread: at once for a shipped one, and otherwise within a second or two. */
export const parNow = (board: Board, rules: Rules): Par => shippedPar(board, rules) ?? findPar(board, rules);
