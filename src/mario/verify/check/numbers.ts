import type { Move, Slots } from '../read/move';
import type { Quote } from '../terms';
import type { CauseId } from './causes';
import type { GameFacts } from './conventions';
import type { Quotes } from './findings';
import { noteFault, shown } from './number-faults';
import { COUNTERS, type Counter, deathsIn, gainOf, isPower, numberFault } from './number-rules';
import { ASKED_SIDES, isMoved, type Printed, possibleSides, printedAround, type Sides, valuesIn } from './sides';
import { doing, type Interaction, type LogTurn, leavesLevel, quoteAction } from './turn';
import { WinCount } from './win-count';

/** A value that the exercise gives, and no line. */
const given = (value?: number) => (value === undefined ? value : { value, line: 0, text: '' });

/**
 * Holds each action against the numbers printed just before it and just after it. A move has one fault at most, and a
 * number that was contradicted is not used again.
 */
export class NumberCheck {
  readonly wins: WinCount;
  private readonly sides: readonly Sides[];
  /** The numbers of the move before, and which of them were contradicted. */
  private earlier: ReturnType<typeof valuesIn>;
  private doubted: Counter[] = [];
  private previous: LogTurn | undefined;

  constructor(
    private readonly game: GameFacts,
    sample: readonly Move[],
    private readonly slots: Slots,
  ) {
    this.wins = new WinCount(game.findings);
    this.earlier = { power: given(0), lives: given(game.world?.lives), coins: given(0) };
    this.sides = possibleSides(sample, this.earlier, slots);
  }

  /** Settles the turn's event and numbers. `isSure` is whether it is certain what he met. */
  check(turn: LogTurn, events: readonly Interaction[], isSure: boolean): void {
    const { findings } = this.game;
    const { move, next, gap } = turn;
    const [earlier, own, later] = [
      gap === 'level' ? {} : this.earlier,
      valuesIn(move),
      valuesIn(gap ? undefined : next),
    ];
    if (!this.previous) this.checkStart(move);
    const printedOn = (sides: Sides) => printedAround(sides, earlier, own, later, this.doubted);
    const printed = printedOn(this.sides[0]);
    [turn.power, turn.powerAfter, turn.coinsAfter] = [printed.power.from, printed.power.to, printed.coins.to];
    if (this.sides[0].lives || this.isSettled('lives')) turn.livesAfter = printed.lives.to;

    const { isOpen, isConflicting } = move.action ?? {};
    const isAlive = (printed.lives.to ?? 1) > 0;
    const fitting = events.filter((one) => !numberFault(one, printed) && (next || !isOpen || one.won === isAlive));
    const fault = fitting.length === 0 && events.length > 0 && !isOpen ? numberFault(events[0], printed) : undefined;
    if (fitting.length > 0 && fitting.every((event) => event.won === fitting[0].won)) {
      if (isOpen) findings.unchecked.add('the words for who won some fights: what followed them told');
      this.accept(turn, fitting[0], printed);
    } else if (fault) {
      const { from, to } = printed[fault[1]];
      const fitsOn = (sides: Sides) => events.some((event) => !numberFault(event, printedOn(sides)));
      const isExcused = (this.previous !== undefined || from === to) && this.sides.some(fitsOn);
      const mayBeLate = this.previous?.event?.won === true && !this.wins.isKnown;
      const isAtEdge = (counter: Counter) => this.isAtEdge(counter, move);
      noteFault(turn, events[0], printed, fault, { isSure, isExcused, mayBeLate, isAtEdge, findings });
    } else if (fitting.length > 0) findings.unchecked.add('who won some fights: the log fits either outcome');
    else if (isConflicting || events.length > 0) findings.note('unread-outcome', [quoteAction(move)]);
    if (fault || gap || !turn.event) this.wins.forget();
    this.doubted = fault ? COUNTERS.filter((counter) => counter === fault[1] || gainOf(printed[counter])) : [];
    [this.earlier, this.previous] = [gap ? {} : own, turn];
  }

  private isSettled(counter: Counter): boolean {
    return this.sides.every((sides) => sides[counter] === this.sides[0][counter]);
  }

  /** Whether the game or a level begins between the two values of a number. */
  private isAtEdge(counter: Counter, move: Move): boolean {
    return this.sides[0][counter] ? this.previous?.leaves !== false : leavesLevel(move);
  }

  /** A number that is printed after the first action is checked with that action. */
  private checkStart(move: Move): void {
    for (const counter of COUNTERS) {
      const [stated, due] = [valuesIn(move)[counter], this.earlier[counter]];
      if (this.sides[0][counter] || !stated || !due || stated.value === due.value) continue;
      const isSure = this.isSettled(counter) || move.action?.cell === 'x' || stated.value > due.value + 1;
      const detail = `it says ${shown(counter, stated.value)}, not ${shown(counter, due.value)}`;
      this.game.findings.note(`start-${counter}`, [stated], detail, isSure);
      this.doubted.push(counter);
    }
  }

  private accept(turn: LogTurn, event: Interaction, printed: Printed): void {
    const { findings } = this.game;
    const { move, next } = turn;
    const action = quoteAction(move);
    const { power, lives, coins } = printed;
    const { cell, won, losses } = event;
    const gain = gainOf(lives);
    const deaths = deathsIn(event, power.from) ?? (gain === undefined || won ? undefined : -gain);
    const isShown = gain !== undefined && deaths !== undefined && (lives.from as number) > 0;
    const holdsOnAnySide = this.isSettled('lives') || (gain === 0 && valuesIn(next).lives?.value === lives.to);
    turn.event = event;
    // Without his power, a lost life may be a fault in the cost of the fight.
    turn.died =
      deaths && isPower(power.from)
        ? true
        : deaths === 0 && holdsOnAnySide && !this.isAtEdge('lives', move)
          ? false
          : undefined;
    if (!next && lives.from !== undefined && deaths !== undefined) turn.livesAfter ??= lives.from - deaths;
    if (losses > 0 && !isShown) this.wins.forget();
    else if (deaths) this.wins.restart(action.line);
    if (won) {
      const isSure = holdsOnAnySide && losses === 0 && !this.isAtEdge('lives', move);
      this.wins.add(cell === 'b', isShown ? gain + deaths > 0 : undefined, isSure, [lives.after, action, lives.before]);
    }
    for (const counter of COUNTERS) {
      const shows = gainOf(printed[counter]) || (counter === 'lives' && !next && deaths);
      if (shows && this.sides[0][counter] !== ASKED_SIDES[counter]) this.noteSide(counter, action, event, printed);
    }
    // If lives are printed before the action, a move that takes the last life still shows 1.
    if (!next && !won && deaths && lives.to === deaths && !this.isSettled('lives')) {
      findings.note('lives-before', [lives.after], '', false);
      turn.livesAfter = undefined;
    }

    const { exercised } = findings;
    const hasPower = isPower(power.from) && power.to !== undefined;
    const hasAll = hasPower && isShown && gainOf(coins) !== undefined;
    if (hasAll && !this.previous) exercised.start++;
    if (hasAll && this.previous?.leaves && coins.from) exercised.steady++;
    if (cell === 'c' && gainOf(coins) === 1) exercised.coin++;
    if (cell === 'c' && coins.to === 0 && coins.from && gain === 1) exercised.coinLife++;
    if (cell === 'm' && hasPower) exercised[gainOf(power) ? 'mushroom' : 'topPower']++;
    if (losses > 0 && hasPower && isShown) exercised[cell === 'b' ? 'bossLoss' : deaths ? 'death' : 'enemyLoss']++;
  }

  private noteSide(counter: Counter, action: Quote, event: Interaction, printed: Printed): void {
    const { before, after, from, to } = printed[counter];
    const isEarly = (one: Counter) => (this.isSettled(one) ? !this.sides[0][one] : isMoved(one, this.slots));
    const counts = counter !== 'power' && isEarly('lives') && isEarly('coins') ? 'counts' : counter;
    const note = (cause: CauseId, quotes: Quotes, says: string) =>
      this.game.findings.note(cause, quotes, `he ${doing(event)}, ${says}`, this.isSettled(counter));
    if (counts === 'power') note('power-after', [after, action, before], `and the move already says PL${to}`);
    else note(`${counts}-before`, [before, action, after], `but the move still gives his ${counter} as ${from}`);
  }
}
