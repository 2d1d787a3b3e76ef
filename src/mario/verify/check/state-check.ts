import { counted, grouped } from '../../../core/text';
import { type Deed, Field, isFoe, type Move } from '../record';
import type { Ledger } from './ledger';
import {
  afterDeed,
  afterLoss,
  COINS_FOR_LIFE,
  type MarioState,
  merged,
  startingStates,
  TOP_POWER,
  withWinsInDoubt,
} from './mario-state';
import type { OpenPoints } from './open-points';

const MOST_STATES = 16;
/** A run of lost boss fights this long comes once in 2⁴⁰ bosses. */
const MOST_HIDDEN_LOSSES = 40;

const livesOf = (count: number): string => counted(count, 'life', 'lives');

/** Follows power, lives and coins. It keeps every state that fits the log so far, and objects only when none does. */
export class StateCheck {
  private states: MarioState[];
  private lastDeed: Deed | undefined;
  private lastLine = 0;
  private bossLine = 0;

  constructor(
    lives: number | undefined,
    private readonly ledger: Ledger,
    private readonly points: OpenPoints,
  ) {
    this.states = startingStates(lives ?? Infinity);
  }

  /** The likeliest state after the last move. */
  get state(): MarioState {
    return this.states[0];
  }

  get isSurelyOut(): boolean {
    return this.states.every(({ lives }) => lives <= 0);
  }

  /**
   * `instead`: what may have happened in place of a missing or disputed action.
   * `mayHideLosses`: the move may stand for lost boss fights before the one that it shows.
   */
  check(move: Move, instead: Deed | undefined, mayHideLosses: boolean): void {
    this.checkPower(move);
    const before = this.state;
    if (mayHideLosses) this.addHiddenLosses(move);
    const otherwise = instead ? this.states.flatMap((state) => afterDeed(state, instead)) : [];
    for (const deed of move.deeds) this.apply(deed);
    this.states.push(...otherwise);
    this.checkCoins(move, before);
    this.checkLives(move, before);
    this.lastDeed = move.deeds.at(-1);
    this.lastLine = move.lines[Field.Action] || move.line;
    if (this.states.length > 1) this.states = merged(this.states).slice(0, MOST_STATES);
    if (this.state.hidesLosses && this.states.every((state) => state.hidesLosses)) {
      this.points.vote('bossAttempts', 'lastOnly', this.bossLine);
      this.states = this.states.map((state) => ({ ...state, hidesLosses: false }));
    }
  }

  /** Mazer's ruling, for where nothing later could tell another reading from a wrong number. */
  ruleOutBosses(): void {
    const states = this.states.filter(({ bossesCount }) => !bossesCount);
    if (states.length > 0) this.states = states;
  }

  private apply(deed: Deed): void {
    const states: MarioState[] = [];
    for (const state of this.states) states.push(...afterDeed(state, deed));
    this.states = states.length > MOST_STATES * MOST_HIDDEN_LOSSES ? merged(states) : states;
  }

  private addHiddenLosses(move: Move): void {
    this.bossLine = move.lines[Field.Action];
    let states = this.states;
    for (let losses = 0; losses < MOST_HIDDEN_LOSSES && states.length > 0; losses++) {
      states = states
        .map((state) => ({ ...afterLoss(state, true), hidesLosses: true }))
        .filter(({ lives }) => lives > 0);
      this.states = [...this.states, ...states];
    }
  }

  /** Keeps the states that fit, and tells whether any did. */
  private narrow(fits: (state: MarioState) => boolean): boolean {
    if (this.states.every(fits)) return true;
    const states = this.states.filter(fits);
    if (states.length > 0) this.states = states;
    return states.length > 0;
  }

  /** The next move will show whether the number was misprinted or is really held. Until then, both may be. */
  private allowBoth(stated: Partial<MarioState>): void {
    const expected = this.states.filter(({ hidesLosses }, index) => !hidesLosses || index === 0);
    this.states = [...expected.map((state) => ({ ...state, ...stated })), ...expected].map(withWinsInDoubt);
  }

  private checkPower({ values, lines, deeds }: Move): void {
    const power = values[Field.Power];
    if (power === undefined) return;
    const exists = power >= 0 && power <= TOP_POWER;
    if (this.narrow((state) => state.power === power) && exists) return;
    const { state, lastDeed, lastLine } = this;
    const line = lines[Field.Power];
    const wrong = `the power level is ${power}${state.power === power ? '' : `, expected ${state.power}`}`;
    if (!exists) {
      this.ledger.fault('power range', line, `${wrong}: there are only PL0, PL1 and PL2`);
    } else if (deeds.reduce((after, deed) => afterDeed(after, deed)[0], state).power === power) {
      this.ledger.slip('power early', line, `${wrong}: a move gives the power level before its action, not after`);
    } else {
      this.ledger.slip('power', line, `${wrong}: ${whyPower(state, lastDeed, lastLine)}`);
    }
    if (state.power !== power) this.allowBoth({ power });
  }

  private checkCoins({ values, lines, deeds }: Move, before: MarioState): void {
    const coins = values[Field.Coins];
    if (coins === undefined || this.narrow((state) => state.coins === coins)) return;
    const { state } = this;
    const had = this.lastLine === 0 ? 'he starts with 0' : `he had ${before.coins}`;
    const took = deeds.some(({ cell }) => cell === 'c') ? 'one' : 'none';
    const why = state.bonus === 'coins' ? `${COINS_FOR_LIFE} coins become a life` : `${had} and collected ${took}`;
    this.ledger.slip(
      'coins',
      lines[Field.Coins],
      `Mario has ${counted(coins, 'coin')}, expected ${state.coins}: ${why}`,
    );
    this.allowBoth({ coins });
  }

  private checkLives({ values, lines, deeds }: Move, before: MarioState): void {
    const lives = values[Field.Lives];
    if (lives === undefined) return;
    const line = lines[Field.Lives];
    if (before.lives === Infinity) {
      if (lives > 0 || (lives === 0 && this.states.some(({ died }) => died))) {
        this.states = this.states.map((state) => ({ ...state, lives }));
      } else {
        this.ledger.slip('lives', line, `Mario has ${livesOf(lives)}, but he starts with at least 1`);
      }
      return;
    }
    const wasOpen = this.states.some(({ bossesCount }) => bossesCount !== before.bossesCount);
    if (this.narrow((state) => state.lives === lives)) {
      const { bossesCount } = this.state;
      const isSettled = wasOpen && this.states.every((state) => state.bossesCount === bossesCount);
      if (isSettled) this.points.vote('seven', bossesCount ? 'bosses' : 'regulars', line);
      return;
    }
    const { state } = this;
    const kind = state.bonus ?? (state.died ? 'death' : 'other');
    const had =
      this.lastLine === 0 ? `the world gives him ${grouped(before.lives)}` : `he had ${grouped(before.lives)}`;
    // A life that is due without counting bosses is due by either reading.
    const hangsOnReading = deeds.at(-1)?.won && (state.bonus !== 'wins' || state.bossesCount);
    const reading = hangsOnReading && this.points.found().seven;
    const why = `${had}, and ${whyLives(state, before, deeds)}${reading ? ` (earlier in this log, ${reading})` : ''}`;
    this.ledger.slip(`lives ${kind}`, line, `Mario has ${livesOf(lives)}, expected ${grouped(state.lives)}: ${why}`);
    this.allowBoth({ lives });
    if (state.bonus === 'wins') this.points.withdraw('seven');
    // The slip may have come earlier, and have settled the question of the seven the wrong way.
    this.states = this.states.flatMap((one) => [one, { ...one, bossesCount: !one.bossesCount }]);
  }
}

function whyPower(state: MarioState, deed: Deed | undefined, line: number): string {
  if (line === 0) return 'Mario starts at PL0';
  if (state.died) return `Mario lost a life on line ${line}, and goes on at PL0`;
  if (deed?.cell === 'm') return `the mushroom on line ${line} adds 1, up to PL2`;
  if (deed?.won === false) return `losing the fight on line ${line} takes ${deed.cell === 'b' ? 2 : 1}`;
  return `nothing on line ${line} changed it`;
}

function whyLives(state: MarioState, before: MarioState, deeds: readonly Deed[]): string {
  if (state.bonus === 'coins') return `the ${COINS_FOR_LIFE}th coin earns one`;
  if (state.bonus === 'wins') return 'the seventh enemy beaten on one life earns one';
  if (deeds.length > 1) return `fought ${deeds.length} times from PL${before.power}`;
  const deed = deeds.at(0);
  if (state.died) return `losing to ${deed?.cell === 'b' ? 'the boss' : 'an enemy'} at PL${before.power} costs one`;
  if (!deed || !isFoe(deed.cell)) return 'this move neither earns nor costs one';
  return deed.won === false
    ? `losing at PL${before.power} costs only power`
    : 'this is not his seventh win since his last death or extra life';
}
