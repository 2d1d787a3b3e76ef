import { attempt, InputError } from '../../core/input-error';
import { counted } from '../../core/text';
import type { VerifyOptions } from './check/conventions';
import { Findings, problemOf } from './check/findings';
import { GameCheck } from './check/game';
import { directionName, doing, type LogTurn } from './check/turn';
import type { Draws } from './odds/draws';
import { readGames } from './read/games';
import type { Move } from './read/move';
import type { FirstMove, Report } from './report/report';
import { noneExercised } from './rulebook';

/** A game's conventions are measured on so many moves, or on as many as hold so many rows of grids. */
const SAMPLE_MOVES = 300;
const SAMPLE_ROWS = 200_000;
/** More games than this in one file add nothing to the odds but memory. */
const MOST_GAMES_POOLED = 1000;
const OWN_FORMAT = /^Level \d+ \| Position \(\d+,\d+\) \| PL\d \| .* \| Lives \d+ \| Coins \d+ \| Next /;
const WITHOUT_WORLD = 'the starting lives, and the number, size and shares of the levels: no --world was given';

function describe({ lines, values, action }: Move): FirstMove {
  const [level, row, column, power, lives, coins, direction] = values.map((stated) => stated?.value);
  const parts = [
    level === undefined ? 'no level' : `level ${level}`,
    row === undefined || column === undefined ? 'no position' : `(${row},${column})`,
    power === undefined ? 'no power' : `PL${power}`,
    action ? doing(action) : 'no action',
    lives === undefined ? 'no lives given' : counted(lives, 'life', 'lives'),
    coins === undefined ? 'no coins given' : counted(coins, 'coin'),
    direction === undefined ? 'no direction' : directionName(direction),
  ];
  const lastLine = Math.max(lines[0].line, action?.source.line ?? 0, ...values.map((stated) => stated?.line ?? 0));
  return { line: lines[0].line, lastLine, text: parts.join(', ') };
}

/** Checks every game of a log. `onTurn` gets the moves of the first. It throws if the text cannot be a log. */
export function checkLog(
  pieces: Iterable<string>,
  file: string,
  options: VerifyOptions,
  findings = new Findings(),
  onTurn?: (turn: LogTurn, game: GameCheck) => void,
): Report {
  const draws: Draws[] = [];
  let [games, moves, lastMoveLine] = [0, 0, 0];
  let firstMove: FirstMove | undefined;
  let isOwnFormat: boolean | undefined;
  readGames(pieces, file, options.dialect ?? {}, (preamble) => {
    let [waiting, rows] = [[] as Move[], 0];
    let game: GameCheck | undefined;
    games++;
    // A game's first moves wait until its conventions are known, and from then on each waits for the next.
    return (move, isLast) => {
      firstMove ??= describe(move);
      isOwnFormat ??= OWN_FORMAT.test(move.lines[0].text);
      waiting.push(move);
      rows += move.grids.length * (move.grids[0]?.rows.length ?? 0);
      if (!game && !isLast && waiting.length < SAMPLE_MOVES && rows < SAMPLE_ROWS) return;
      game ??= new GameCheck(preamble, waiting, options, findings);
      for (let at = 0; at < waiting.length - Number(!isLast); at++) {
        findings.move = moves++;
        const turn = game.check(waiting[at], waiting[at + 1]);
        if (games === 1) onTurn?.(turn, game);
      }
      waiting = [move];
      if (!isLast) return;
      [findings.move, lastMoveLine] = [moves, move.lines[0].line];
      game.end();
      if (moves === 1) findings.grids += game.facts.lead.length;
      if (draws.length < MOST_GAMES_POOLED) draws.push(game.draws);
    };
  });

  if (findings.count('grid-shape') + findings.count('unread-grids') > 0) findings.withdraw('no-grid');
  if (findings.grids === 0) {
    const mayHaveGrids = findings.count('unread-grids') >= moves / 2;
    for (const cause of ['no-grid', mayHaveGrids ? 'no-opening' : 'unread-grids'] as const) findings.withdraw(cause);
    if (!mayHaveGrids && options.strict) findings.note('no-grids', []);
    else findings.unchecked.add('the grid after each move: the log has none that we can read');
  }
  // One wrong field can look like another reading.
  const [lone, another] = isOwnFormat && findings.problems.length === 0 ? findings.departures : [];
  if (lone?.[0] && !another) findings.note('odd-reading', lone);
  if (!options.world) findings.unchecked.add(WITHOUT_WORLD);
  const { problems, exercised, gone, doubted } = findings;
  const { levels, positions, ...others } = findings.readings;
  // In a log that breaks a rule, what looks like a choice may be only an effect of that.
  const readings = { levels, positions, ...(problems.every(({ kind }) => kind !== 'rule') && others) };
  if (games > 1) Object.assign(readings, { games: `the file holds ${games} games, each checked by itself` });
  exercised.readable = Number(problems.every(({ kind }) => kind !== 'unread'));
  for (const rule of ['coin', 'mushroom'] as const) exercised[rule] = Math.min(exercised[rule], gone[rule]);
  const found = { problems, readings, unchecked: [...findings.unchecked], exercised, doubted, draws };
  return { file, ok: problems.length === 0, readable: true, games, moves, firstMove, lastMoveLine, ...found };
}

/** Checks one log, given as pieces of text with `\n` line ends. A log that cannot be read fails, saying why. */
export function verifyLog(pieces: Iterable<string>, file: string, options: VerifyOptions = {}): Report {
  const report = attempt(() => checkLog(pieces, file, options));
  return report instanceof InputError ? refusedReport(file, report) : report;
}

export function refusedReport(file: string, { place: { line }, reason }: InputError): Report {
  const problems = [{ ...problemOf('unreadable', []), line: line ?? null, lines: line ? [line] : [], message: reason }];
  const nothing = { readings: {}, unchecked: [], exercised: noneExercised(), doubted: [], draws: [], lastMoveLine: 0 };
  return { file, ok: false, readable: false, games: 0, moves: 0, problems, ...nothing };
}
