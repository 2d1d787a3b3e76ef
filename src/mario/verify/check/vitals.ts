import { type Cell, Field, isFoe } from '../record';
import type { CauseId } from './causes';
import { type Claim, remarkGives } from './claims';
import { COINS_FOR_LIFE, coinsAfter, type Deed, deathsIn, PEACEFUL, powerAfter, TOP_POWER } from './deed';
import { Gauge } from './gauge';
import type { Notes } from './notes';
import { SevenCheck } from './seven';
import type { StatedMove } from './turn';
import { coinsFault, livesFault, powerFault, type VitalsChange } from './vitals-faults';

const POWER = 1;
const LIVES = 2;
const COINS = 4;
const countOf = (wrong: number): number => (wrong & 1) + ((wrong >> 1) & 1) + (wrong >> 2);

const isPower = (power: number | undefined): power is number => power !== undefined && power >= 0 && power <= TOP_POWER;
const firm = (claim: Claim | undefined): Claim | undefined => (claim?.isLoose ? undefined : claim);

/** Follows power, lives and coins, and checks each move's change in them against its deed. */
export class Vitals {
  readonly power = new Gauge(0);
  readonly lives: Gauge;
  readonly coins = new Gauge(0);
  readonly seven: SevenCheck;
  /** Whether the last deed cost a life. `undefined` if that is not known. */
  died: boolean | undefined = false;
  private isFirst = true;

  constructor(
    private readonly startingLives: number | undefined,
    private readonly notes: Notes,
  ) {
    this.lives = new Gauge(startingLives);
    this.seven = new SevenCheck(notes);
  }

  get isSurelyOut(): boolean {
    return (this.lives.value ?? 1) <= 0 && (this.lives.shadow ?? 0) <= 0;
  }

  /** Checks what the first move says of the time before its action. */
  start({ power, livesBefore, coinsBefore }: StatedMove): void {
    const hold = (gauge: Gauge, claim: Claim | undefined, cause: CauseId): void => {
      if (!claim || claim.isLoose) return;
      const { value } = gauge;
      const isWrong = !gauge.allows(claim, 0);
      if (isWrong) this.notes.ledger.note(cause, claim.sentence, () => `it is ${claim.value}, not ${value}`);
      gauge.settle(claim, value, isWrong);
    };
    this.notes.exercised.start++;
    hold(this.power, power, 'start-power');
    hold(this.lives, livesBefore, 'start-lives');
    hold(this.coins, coinsBefore, 'start-coins');
    this.isFirst = livesBefore === undefined;
  }

  /** How many of the move's three numbers a deed fails to explain. */
  misfit(turn: StatedMove, deed: Deed): number {
    return countOf(this.wrongFor(turn, deed, this.powerFor(turn, deed)));
  }

  /** Whether a won fight explains his lives only as a seventh win, which it cannot be. */
  needsUndueLife(turn: StatedMove, deed: Deed): boolean {
    const { value: lives } = this.lives;
    const power = this.powerFor(turn, deed);
    if (!deed.won || lives === undefined || !isPower(power)) return false;
    const deaths = deathsIn(deed, power);
    return firm(turn.lives)?.value === lives - deaths + 1 && (deaths > 0 || !this.seven.isDue);
  }

  /** Whether the numbers could come of acting on such a cell, with any outcome. */
  allows(turn: StatedMove, cell: Cell): boolean {
    if (!isFoe(cell)) return this.misfit(turn, PEACEFUL[cell]) === 0;
    const fallen = (this.lives.value ?? 0) - (turn.lives?.value ?? Infinity);
    const fits = (losses: number, won: boolean): boolean => this.misfit(turn, { cell, losses, won }) === 0;
    // Repeated fights may share the move, and his power may have taken the first loss.
    return (
      fits(0, true) ||
      [Math.max(fallen, 1), fallen + 1].some(
        (losses) => losses > 0 && (fits(losses, false) || (cell === 'b' && fits(losses, true))),
      )
    );
  }

  /** Takes the log's word for a move that we could not follow. */
  believe(turn: StatedMove): void {
    const { power, lives, coins } = this;
    power.settle(turn.powerAfter, power.value, true);
    lives.settle(turn.lives, lives.value, true);
    coins.settle(turn.coins, coins.value, true);
    this.seven.doubt();
    this.died = undefined;
    this.isFirst = false;
  }

  /** A move may be missing before this one, so its numbers may be anything. */
  forget({ power }: StatedMove): void {
    this.power.settle(power, undefined, true);
    this.lives.settle(undefined, undefined, true);
    this.seven.doubt();
  }

  /** `leaves`: the next move is on another level. `hasArrived`: the last one was. */
  check(turn: StatedMove, deed: Deed, leaves: boolean, hasArrived: boolean): void {
    const power = this.powerFor(turn, deed);
    let wrong = this.wrongFor(turn, deed, power);
    if (this.isFirst && this.needsUndueLife(turn, deed)) wrong |= LIVES;
    const deaths = deed.losses === 0 ? 0 : isPower(power) ? deathsIn(deed, power) : undefined;
    const change = this.livesChange(deed, deaths);
    const { value: lives } = this.lives;
    const { value: coins } = this.coins;
    let expectedLives = lives === undefined || change === undefined ? undefined : lives + change;
    const expectedCoins = coins === undefined ? undefined : coinsAfter(deed, coins);
    const expectedPower = isPower(power) ? powerAfter(deed, power) : undefined;
    if (wrong !== 0) {
      const excused = this.excusedByRemarks(turn, wrong, expectedLives, expectedCoins);
      wrong &= ~excused;
      const before = { power, lives, coins, isFirst: this.isFirst && this.startingLives !== undefined };
      const expected = { expectedPower, expectedLives, expectedCoins };
      if (wrong !== 0) this.blame(turn, wrong, { deed, leaves, hasArrived, before, deaths, ...expected });
    }
    this.count(turn, deed, power, deaths);

    let doubtsLives = (wrong & LIVES) !== 0;
    this.died = doubtsLives && deed.losses > 0 ? undefined : deaths === undefined ? undefined : deaths > 0;
    if (deed.losses > 0 && this.died !== undefined) this.seven.lose(this.died);
    if (this.died === undefined || doubtsLives) this.seven.doubt();
    if (deed.won) {
      const said = firm(turn.lives);
      const isClear =
        !doubtsLives && this.lives.shadow === undefined && !this.notes.ledger.isShaken && (coins ?? 0) < COINS_FOR_LIFE;
      const earned = said && isClear && expectedLives !== undefined ? said.value > expectedLives : undefined;
      if (!said && this.seven.isDue) expectedLives = undefined;
      if (!this.seven.win(deed.cell === 'b', earned, said?.sentence ?? turn.entry.head)) {
        this.notes.ledger.cost++;
        doubtsLives = true;
        if (expectedLives !== undefined && !earned) expectedLives++;
      }
    }
    if (leaves) this.seven.changeLevel();
    this.power.settle(turn.powerAfter, expectedPower, (wrong & POWER) !== 0);
    this.lives.settle(turn.lives, expectedLives, doubtsLives || ((wrong & COINS) !== 0 && deed.cell === 'c'));
    this.coins.settle(turn.coins, expectedCoins, (wrong & COINS) !== 0);
    this.isFirst = false;
  }

  /** His power before the move: as believed, unless the other that it may be explains the move better. */
  private powerFor(turn: StatedMove, deed: Deed): number | undefined {
    const { value, shadow } = this.power;
    if (shadow === undefined) return value;
    return countOf(this.wrongFor(turn, deed, shadow)) < countOf(this.wrongFor(turn, deed, value)) ? shadow : value;
  }

  /** Without the life that a seventh win may bring. */
  private livesChange({ cell }: Deed, deaths: number | undefined): number | undefined {
    if (cell !== 'c') return deaths === undefined ? undefined : 0 - deaths;
    const { value } = this.coins;
    return value === undefined || value >= COINS_FOR_LIFE ? undefined : Number(value + 1 === COINS_FOR_LIFE);
  }

  private wrongFor(turn: StatedMove, deed: Deed, power: number | undefined): number {
    const { coins } = this;
    const after = firm(turn.powerAfter);
    // A power that is out of range has been blamed already, and no rule says what follows from it.
    const isKnown = isPower(power);
    const powerFits = !after || !isKnown || after.value === powerAfter(deed, power);

    const isCoin = deed.cell === 'c';
    const mayCash = isCoin && (coins.value === undefined || coins.shadow === COINS_FOR_LIFE - 1);
    const isOverdue = (coins.value ?? 0) >= COINS_FOR_LIFE;
    const cashes = isCoin && coins.value === COINS_FOR_LIFE - 1;
    const coinsFit =
      (!cashes && coins.allows(turn.coins, Number(isCoin))) ||
      ((cashes || mayCash || isOverdue) && (!firm(turn.coins) || (turn.coins?.value ?? 0) <= Number(isOverdue))) ||
      (cashes && coins.shadow !== undefined && turn.coins?.value === coins.shadow + 1);

    const least = (isKnown ? -deathsIn(deed, power) : -deed.losses) + Number(cashes && coins.shadow === undefined);
    const most = (isKnown ? -deathsIn(deed, power) : 0) + Number(deed.won || cashes || mayCash || isOverdue);
    return (powerFits ? 0 : POWER) | (this.lives.allows(turn.lives, least, most) ? 0 : LIVES) | (coinsFit ? 0 : COINS);
  }

  /** A line may give a count as it stood, and a remark then bring it up to date. The move goes on from the remark. */
  private excusedByRemarks(
    turn: StatedMove,
    wrong: number,
    lives: number | undefined,
    coins: number | undefined,
  ): number {
    let excused = 0;
    if (wrong & LIVES && lives !== undefined && remarkGives(turn.entry, Field.Lives, lives)) {
      turn.lives = undefined;
      excused |= LIVES;
    }
    if (wrong & COINS && coins !== undefined && remarkGives(turn.entry, Field.Coins, coins)) {
      turn.coins = undefined;
      excused |= COINS;
    }
    this.notes.ledger.cost += countOf(excused);
    return excused;
  }

  /** One deed has one fault. Only numbers that have nothing to do with each other are blamed apart. */
  private blame(turn: StatedMove, wrong: number, change: VitalsChange): void {
    const { ledger } = this.notes;
    const other = turn.said.find(
      ({ mention }) =>
        mention.isDeed &&
        mention.isPlain &&
        mention.subject !== undefined &&
        ![change.deed.cell, 'x', 'w', 'enemy'].includes(mention.subject),
    );
    if (other) {
      ledger.disagree(
        'two-actions',
        other.sentence,
        () => 'a cell holds one thing, yet his numbers change for another',
      );
      return;
    }
    const { lives, coins, powerAfter: power } = turn;
    // Either he began with other lives, or this loss cost the wrong number.
    if (change.before.isFirst && change.deed.losses > 0 && wrong & LIVES) ledger.doubt();
    // Either the new level took his coins, or this death did.
    if (change.hasArrived && change.deaths && wrong & COINS) ledger.doubt();
    const blamed: CauseId[] = [];
    const faults = [
      wrong & COINS && coins && coinsFault(change, coins, lives),
      wrong & LIVES && lives && !(wrong & COINS && change.deed.cell === 'c') && livesFault(change, lives),
      wrong & POWER && power && !(wrong & LIVES && change.deed.losses > 0) && powerFault(change, power, turn),
    ];
    for (const fault of faults) {
      if (!fault || blamed.includes(fault.cause)) continue;
      blamed.push(fault.cause);
      ledger.disagree(fault.cause, fault.source, fault.detail);
    }
  }

  private count(turn: StatedMove, deed: Deed, power: number | undefined, deaths: number | undefined): void {
    const { exercised } = this.notes;
    const { cell, losses } = deed;
    if (cell === 'x' && turn.lives) exercised.steady++;
    else if (cell === 'c' && turn.coins) exercised[this.coins.value === COINS_FOR_LIFE - 1 ? 'coinLife' : 'coin']++;
    else if (cell === 'm' && turn.powerAfter) exercised[power === TOP_POWER ? 'topPower' : 'mushroom']++;
    else if (losses > 0 && turn.lives) exercised[cell === 'b' ? 'bossLoss' : deaths ? 'death' : 'enemyLoss']++;
  }
}
