import type { Move } from '../read/move';
import type { Sentence } from '../read/sentence';
import { Field } from '../terms';
import type { GameFacts } from './conventions';
import { goesOn, type LogTurn, leavesLevel, quoteAction, riseBetween } from './turn';

/** Whether the next move is too far on to follow this one. */
export function gapBetween(move: Move, next: Move, { coordinates }: GameFacts): LogTurn['gap'] {
  const rise = riseBetween(move, next);
  const mayLeave = !move.action || move.action.cell === 'b' || leavesLevel(move) || leavesLevel(next);
  if (rise < 0 || rise > Number(mayLeave)) return 'level';
  const [from, to] = [coordinates.positionOf(move), coordinates.positionOf(next)];
  return from && to && goesOn(move, next) && !coordinates.isNear(from, to) ? 'position' : undefined;
}

const mayTellOfExit = ({ meaning }: Sentence): boolean =>
  meaning.mentions.some(({ subject, won }) => subject === 'w' || (subject === 'b' && won !== false));

/** Follows him from level to level. */
export class LevelCheck {
  /** That of the move before, from 0, by what the log says. */
  private level: number | undefined = -1;
  /** The move at which the numbering last broke. From then on it is not known which level he is on. */
  private brokenAt: LogTurn | undefined;

  constructor(private readonly game: GameFacts) {}

  /** Settles the turn's level. Tells if that is certainly the level of the turn before, or the next. */
  check(previous: LogTurn | undefined, turn: LogTurn): 'same' | 'next' | 'unknown' {
    const { findings, firstLevel, namesArrival, levels } = this.game;
    const { move } = turn;
    const [before, stated] = [previous?.move.values[Field.Level], move.values[Field.Level]];
    const { leaves, event } = previous ?? { leaves: true };
    const isAhead = namesArrival && leavesLevel(move) && stated && stated.value > (before?.value ?? firstLevel);
    if (isAhead) turn.position = turn.target = undefined;
    if (isAhead && !leaves) findings.note('names-arrival', [stated, quoteAction(move), before]);
    const from = this.level;
    const due = from === undefined || leaves === undefined ? undefined : from + Number(leaves);
    this.level = !stated || (isAhead && due !== undefined) ? due : stated.value - firstLevel - Number(isAhead);
    turn.level = this.brokenAt ? undefined : this.level;
    const rise = (this.level ?? Number.NaN) - (from ?? Number.NaN);
    if (rise === 1 && leaves !== false && event && stated)
      findings.exercised[event.cell === 'w' ? 'warp' : 'bossWin']++;
    if (rise === 1 && leaves !== false) return 'next';
    if (stated ? rise === 0 && !leaves : leaves === false) return 'same';
    // What follows the last level is for the check of the ending.
    const isExcused = (leaves && due === levels) || (previous && previous === this.brokenAt);
    if (!stated || due === undefined || isExcused) return 'unknown';

    const quotes = [stated, previous && quoteAction(previous.move), before];
    const lines = previous ? [...previous.move.lines, ...previous.move.after] : [];
    const exit = event?.cell === 'w' ? 'pipe' : 'boss';
    const guess = rise > 1 ? '; perhaps some moves are not logged' : '';
    const detail = before && `level ${before.value} is followed by level ${stated.value}${guess}`;
    // A first move that leaves its level may already name the next.
    if (!previous) findings.note('start-level', quotes, `it says level ${stated.value}`, !leavesLevel(move));
    else if (rise === 0) findings.note(`${exit}-no-exit`, quotes, '', findings.move > 1 || stated.value !== 1);
    else findings.note(leaves ? `${exit}-skips` : 'level-jump', quotes, detail, leaves || !lines.some(mayTellOfExit));
    if (rise !== 0) [this.brokenAt, turn.level] = [turn, undefined];
    return 'unknown';
  }
}
