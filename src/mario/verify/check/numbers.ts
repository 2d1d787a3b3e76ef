import type { Move, Slots } from '../read/move';
import type { Quote } from '../terms';
import { isFoe } from '../terms';
import type { CauseId } from './causes';
import type { GameFacts } from './conventions';
import type { Findings, Quotes } from './findings';
import type { Counter, NumberFault, Printed, Sides } from './number-rules';
import {
  ASKED_SIDES,
  COUNTERS,
  deathsIn,
  gainOf,
  isMoved,
  isPower,
  numberFault,
  possibleSides,
  printedAround,
  valuesIn,
} from './number-rules';
import { doing, type Interaction, type LogTurn, leavesLevel, quoteAction, riseBetween } from './turn';

const WINS_FOR_LIFE = 7;

/** Bosses may count or not, and the extra life may come only once on each life. */
const READINGS = [false, true].flatMap((isOnce) => [false, true].map((countsBosses) => ({ countsBosses, isOnce })));
type Reading = (typeof READINGS)[number];

/** Checks the extra life for seven wins. The log is blamed only when no accepted reading is left that fits it. */
class WinCount {
  private readings = READINGS;
  /** Since the start or his last death. There is no count while something since then is in doubt. */
  private wins: { enemies: number; bosses: number; since?: number } | undefined = { enemies: 0, bosses: 0 };

  constructor(private readonly findings: Findings) {}

  restart(line: number): void {
    this.wins = { enemies: 0, bosses: 0, since: line };
  }

  forget(): void {
    this.wins = undefined;
  }

  get isKnown(): boolean {
    return this.wins !== undefined;
  }

  /** `earned` is whether the win added a life, if the log shows that; `isSure`, that nothing else can have. */
  add(isBoss: boolean, earned: boolean | undefined, isSure: boolean, quotes: Quotes): void {
    const { wins, findings } = this;
    if (!wins) return;
    wins[isBoss ? 'bosses' : 'enemies']++;
    if (earned === undefined) return;
    const fitting = this.readings.filter(({ countsBosses, isOnce }) => {
      const count = wins.enemies + (countsBosses ? wins.bosses : 0);
      return earned === ((countsBosses || !isBoss) && (isOnce ? count === WINS_FOR_LIFE : count % WINS_FOR_LIFE === 0));
    });
    if (fitting.length > 0) {
      this.readings = fitting;
      if (earned) findings.exercised.seven++;
      return;
    }
    this.forget();
    const since = wins.since === undefined ? 'the start' : `he lost a life on line ${wins.since}`;
    const bosses = wins.bosses > 0 ? `, or ${wins.enemies + wins.bosses} with bosses,` : '';
    const detail = `it is win number ${wins.enemies}${bosses} since ${since}`;
    findings.note(earned ? 'seven-early' : 'seven-no-life', quotes, detail, isSure);
  }

  end(): void {
    const all = (test: (reading: Reading) => boolean) => this.readings.every(test);
    const answer = (words: string) => this.findings.answer('seven', words);
    if (all(({ isOnce }) => isOnce)) answer('seven wins earn a life only once on each life');
    else if (all(({ countsBosses }) => countsBosses)) answer('bosses count toward the seven');
    else if (all(({ countsBosses }) => !countsBosses)) answer('bosses do not count toward the seven');
  }
}

const shown = (counter: Counter, value?: number): string => (counter === 'power' ? `PL${value}` : `${value}`);

function describe(event: Interaction, { power, ...counts }: Printed, [, counter, due]: NumberFault): string {
  const { before, from, to } = counter === 'power' ? power : counts[counter];
  const atPower = event.losses > 0 && counter === 'lives' && isPower(power.from) ? `at PL${power.from} ` : '';
  const [was, now, right] = [from, to, due].map((value) => shown(counter, value));
  const [is, stays, goes] = counter === 'power' ? ['is', 'stays', 'goes'] : ['are', 'stay', 'go'];
  const change = !before?.line
    ? `${is} then ${now}`
    : from === to
      ? `${stays} at ${now}`
      : `${goes} from ${was} to ${now}`;
  const instead = due === undefined || (due === from && before?.line) ? '' : `, where ${right} is due`;
  return `${atPower}he ${doing(event)}, and his ${counter} ${change}${instead}`;
}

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

  /** Settles the turn's event and numbers. */
  check(turn: LogTurn, events: readonly Interaction[]): void {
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
      this.noteFault(turn, events[0], printed, fault, isExcused);
    } else if (fitting.length > 0) findings.unchecked.add('who won some fights: the log fits either outcome');
    else if (isConflicting || events.length > 0) findings.note('unread-outcome', [quoteAction(move)]);
    if (fault || gap || !turn.event) this.wins.forget();
    this.doubted = fault ? COUNTERS.filter((counter) => counter === fault[1] || gainOf(printed[counter])) : [];
    [this.earlier, this.previous] = [gap ? {} : own, turn];
  }

  /** Numbers are laid to one rule only if nothing else explains them, such as another side of the action: `isExcused`. */
  private noteFault(turn: LogTurn, event: Interaction, printed: Printed, fault: NumberFault, isExcused: boolean) {
    const [{ cell, won, losses }, [cause, counter, due]] = [event, fault];
    const { before, after, to } = printed[counter];
    const { move, next } = turn;
    const [{ findings }, action, isAtEdge] = [this.game, quoteAction(move), this.isAtEdge(counter, move)];
    const fits = (other: Partial<Interaction>) => !numberFault({ ...event, ...other }, printed);
    const isOpposite = isFoe(cell) && fits({ won: !won, losses: Number(won) });
    const note = (id: CauseId, isOnly: boolean, guess = '') =>
      findings.note(id, [after, action, before], describe(event, printed, fault) + guess, isOnly && !isExcused);
    turn.livesAfter = undefined;
    if (!move.action?.isSure) return findings.note('unread-action', [action]);
    const isOutcomeSure = move.action?.isOutcomeSure || (won && next && riseBetween(move, next) > 0);
    if (isOpposite && !isOutcomeSure) return findings.note('unread-outcome', [action]);
    // After a boss, only another fight with him shows that he was not beaten.
    if (isOpposite && turn.seemsWon === !won && (cell !== 'b' || !won || next?.action?.cell === 'b')) {
      turn.event = { cell, won: !won, losses: Number(won) };
      const detail = `it says that he ${doing(event)}; perhaps "${won ? 'won' : 'lost'}" is the wrong word`;
      return findings.note('wrong-outcome', [action, after], detail, !isExcused);
    }
    // If the numbers are those of a loss, either they or the words are wrong.
    if (!isOpposite || !won || cell === 'b') turn.event = event;

    const lost = -(gainOf(printed.lives) ?? 0);
    if (counter === 'coins' && lost > 0) turn.died = true;
    const fitsMoreLosses = [losses + 1, lost, lost + 1].some((more) => more > losses && fits({ losses: more }));
    const mayHideLosses = won
      ? losses === 0 && (lost > 0 || fitsMoreLosses)
      : (printed.lives.to ?? 1) <= 0 && fitsMoreLosses;
    turn.mayHideLosses = cell === 'b' && (won || mayHideLosses);
    // The move before may have earned a life that it did not show.
    const mayBeLate = this.previous?.event?.won === true && !this.wins.isKnown;
    if (mayBeLate && !isAtEdge && counter === 'lives' && to === (due ?? Number.NaN) + 1) {
      const isNews = cause === 'lives-change' && !findings.count('seven-no-life');
      return note('lives-change', isNews, '; perhaps the win before earned this life, a move late');
    }
    if (cell === 'b' && mayHideLosses && cause !== 'power-after-death') {
      return note(
        'losses-unlogged',
        won && lost > 0 && !this.isAtEdge('lives', move),
        '; perhaps lost attempts are not logged',
      );
    }
    // Among several lines we may have taken a remark's number, if the next move goes on from the one that was due.
    const isBelied = move.lines.length > 1 && cause === `${counter}-change` && valuesIn(next)[counter]?.value === due;
    if (!isAtEdge) return note(cause, !isBelied || counter === 'power');
    // If the action changes this number too, either it or the new level could be to blame.
    const isFarOut = !before?.line && cell !== 'b' && Math.abs((to as number) - (due ?? Number.NaN)) > 2;
    return note(`${before?.line ? 'level-resets' : 'start'}-${counter}`, cause === `${counter}-change` || isFarOut);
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
    if (cell === 'c' && coins.to === 0 && coins.from && gain === 1) exercised.coinLife++;
    if (cell === 'c' && gainOf(coins) === 1) exercised.coin++;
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
