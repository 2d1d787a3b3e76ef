import type { Sentence } from '../read/line-reader';
import type { Move } from '../read/move';
import { Field, isFoe, isSame, isWalk, type Position, type Quote, quoteRow } from '../terms';
import type { CauseId } from './causes';
import type { GameFacts } from './conventions';
import { directionName, goesOn, type LogTurn, leavesLevel, quoteAction, riseBetween } from './turn';

/** Checks where he is, by three witnesses: the step that led there, the position, and the grid's `H`. */
export class StepCheck {
  /** What he did the first time that an enemy took a life. */
  private afterDeath: { readonly stays: boolean; readonly quote: Quote } | undefined;

  constructor(private readonly game: GameFacts) {}

  /**
   * `from` is the turn before, if he walked here from it. `staysHere` is whether the next move is on this level too.
   * His position is left known only if two witnesses agree on it, or none objects.
   */
  check(from: LogTurn | undefined, turn: LogTurn, staysHere: boolean): void {
    const { findings, coordinates, isHeroAhead } = this.game;
    const { position, move } = turn;
    if (!position) return;
    const stated = move.values[Field.Row];
    const grids = (isHeroAhead ? from : turn)?.grids ?? [];
    const isShown = grids.some(({ hero }) => isSame(hero, position));
    const other = isShown || (!isHeroAhead && !staysHere) ? undefined : grids.find((one) => one.hero && one.isSquare);
    if (!coordinates.holds(position)) {
      const size = coordinates.size ? ` on a level of ${coordinates.size}x${coordinates.size}` : '';
      findings.note('off-grid', [stated], `it is ${coordinates.name(position)}${size}`);
    } else if (other?.hero) {
      const row = quoteRow(other, other.hero.row);
      const detail = `the move says ${coordinates.name(position)}, and H is at ${coordinates.name(other.hero)}`;
      if (from && this.leadsTo(from, other.hero)) findings.note('wrong-position', [stated, row], detail);
      else findings.note('hero-misplaced', [row, stated], detail);
      turn.target = undefined;
      if (from && this.leadsTo(from, position)) return;
    } else {
      if (isShown) findings.exercised.grids++;
      if (!from?.position || this.checkStep(from, from.position, turn, position) || isShown) return;
    }
    turn.position = turn.target = undefined;
  }

  /** `undefined` if there is no direction to go by. */
  private leadsTo({ position, direction }: LogTurn, to: Position): boolean | undefined {
    if (!position || !direction) return undefined;
    const way = direction.value;
    return isWalk(way) ? this.game.coordinates.isStep(position, way, to) : isSame(position, to);
  }

  /** Tells whether the step is free of contradiction. */
  private checkStep(from: LogTurn, start: Position, turn: LogTurn, end: Position): boolean {
    const { findings, coordinates, orderFault } = this.game;
    const { direction, event, died } = from;
    const way = direction?.value;
    const stays = isSame(start, end) && coordinates.size !== 1;
    const fits = this.leadsTo(from, end);
    const isNear = fits || coordinates.isNear(start, end);
    const hasLost = event !== undefined && isFoe(event.cell) && !event.won;
    const isAtEdge = isWalk(way) && !coordinates.holds(coordinates.beyond(start, way));
    const note = (cause: CauseId, quote: Quote | undefined = direction, isSure = true): false => {
      const says = way === undefined ? 'he is' : `he says ${directionName(way)}`;
      const detail = `${says} at ${coordinates.name(start)}, and the next move is at ${coordinates.name(end)}`;
      findings.note(cause, [quote, turn.move.values[Field.Row], from.move.values[Field.Row]], detail, isSure);
      return false;
    };

    // If he acts on the cell ahead, no rule says where a lost fight leaves him.
    if (orderFault === 'acts-ahead' && (hasLost || !event) && isNear) return true;
    if (hasLost && !stays) {
      if (event.cell === 'b' && isNear && !isSame(start, end)) return note('leaves-boss', quoteAction(from.move));
      if (died && (isWalk(way) ? !fits : !isNear)) return note('respawn', quoteAction(from.move));
    }
    if (fits === false) {
      if (!isWalk(way)) return note('stay-but-moves');
      // Both the edge and a lost fight may stop him.
      if (stays && (hasLost || !event)) return note('direction-unwalked', direction, hasLost && !isAtEdge);
      if (isAtEdge) return note(stays ? 'no-wrap' : 'wrong-wrap');
      return note(stays ? 'no-step' : isNear ? 'wrong-way' : 'jump');
    }
    if (!isNear) return note('jump', turn.move.values[Field.Row]);
    if (stays && event && !hasLost) return note('idle', direction ?? quoteAction(from.move));
    if (hasLost && event.cell === 'b') findings.exercised.bossAgain++;
    else if (hasLost && died === false && stays) return note('refight', quoteAction(from.move));
    else if (hasLost && died && coordinates.size !== 1) this.noteAfterDeath(stays, from);
    if (hasLost && stays) {
      const named = direction ? 'the direction is STAY PUT' : 'no direction is named';
      findings.answer('stayWord', `when Mario stays to fight again, ${named}`, !direction && [from.move.lines[0]]);
    }
    if (!fits || !isWalk(way)) return true;
    findings.exercised.step++;
    if (isAtEdge) findings.exercised.wrap++;
    if (orderFault === 'position-after') {
      const detail = `it says ${coordinates.name(end)}, but he acts at ${coordinates.name(start)} and then walks there`;
      findings.note(orderFault, [from.move.values[Field.Row], quoteAction(from.move)], detail);
    }
    if (orderFault === 'direction-of-arrival' && way !== from.move.values[Field.Direction]?.value) {
      const detail = `${directionName(way)} leads here from ${coordinates.name(start)}`;
      findings.note(orderFault, [direction, turn.move.values[Field.Row], from.move.values[Field.Row]], detail);
    }
    if (coordinates.isColumnFirst && turn.move.lines.some(({ meaning }) => meaning.axesNamed)) note('axes-swapped');
    return true;
  }

  /** He may stay after a death or move on, but no reading has him do both. */
  private noteAfterDeath(stays: boolean, { move }: LogTurn): void {
    const did = (staying: boolean) => (staying ? 'stays' : 'moves on');
    this.afterDeath ??= { stays, quote: quoteAction(move) };
    const first = this.afterDeath;
    const { findings } = this.game;
    findings.answer('afterDeath', `after losing a life to a Goomba or Koopa, Mario ${did(stays)}`, !stays && []);
    if (first.stays === stays) return;
    const detail = `here he ${did(stays)}, but after line ${first.quote.line} he ${did(first.stays)}`;
    findings.note('death-wavers', [quoteAction(move), first.quote], detail);
  }
}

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
