import { counted } from '../../../core/text';
import type { Source } from '../record';
import type { CauseId } from './causes';
import type { Sighting } from './ledger';
import type { Notes } from './notes';

/** A way that a program may count wins toward an extra life. Those with a `cause` break the rule. */
interface Way {
  readonly cause?: CauseId;
  readonly afterSeventh?: 'stops' | 'earnsAgain';
  readonly survivesDeath?: boolean;
  readonly restartsOnLevel?: boolean;
  readonly restartsOnLoss?: boolean;
}

const WAYS: readonly Way[] = [
  {},
  { afterSeventh: 'stops' },
  { cause: 'seven-survives-death', survivesDeath: true },
  { cause: 'seven-survives-death', survivesDeath: true, afterSeventh: 'stops' },
  { cause: 'seven-never-restarts', afterSeventh: 'earnsAgain' },
  { cause: 'seven-restarts-on-level', restartsOnLevel: true },
  { cause: 'seven-restarts-on-loss', restartsOnLoss: true },
];

// No log shows the count, so each way keeps the set that it may be: bit K for K wins, and the last for any more.
const NO_WINS = 1;
const SEVENTH = 1 << 7;
const BEYOND = 1 << 8;
const ANY = 2 * BEYOND - 1;

class Counter {
  wins = NO_WINS;
  misses = 0;
  firstMiss: { readonly sighting: Omit<Sighting, 'cause'>; readonly earned: boolean } | undefined;

  constructor(
    readonly way: Way,
    readonly countsBosses: boolean,
  ) {}

  /** Tells whether this way of counting can explain it. `earned` is `undefined` if the log does not show. */
  win(isBoss: boolean, earned: boolean | undefined): boolean {
    if (isBoss && !this.countsBosses) return earned !== true;
    const { afterSeventh } = this.way;
    const after = ((this.wins << 1) | (this.wins & BEYOND)) & ANY;
    const earning = afterSeventh === 'earnsAgain' ? SEVENTH | BEYOND : SEVENTH;
    const fitting = earned === undefined ? after : after & (earned ? earning : ~earning);
    this.wins = afterSeventh || (fitting & SEVENTH) === 0 ? fitting : (fitting & ~SEVENTH) | NO_WINS;
    return fitting !== 0;
  }

  doubt(): void {
    this.wins = this.way.afterSeventh ? ANY : SEVENTH - 1;
  }
}

/** Follows the count of seven in every way at once. At the end, the way that fits the log names the cause. */
export class SevenCheck {
  private counters = WAYS.flatMap((way) => [new Counter(way, false), new Counter(way, true)]);
  private readonly lawful = this.counters.filter(({ way }) => !way.cause);
  /** For the message: since the last death or extra life. */
  private enemies = 0;
  private bosses = 0;
  private livesEarned = 0;

  constructor(private readonly notes: Notes) {}

  /** Whether the next win may be a seventh. */
  get isDue(): boolean {
    return this.lawful.some(({ wins }) => (wins << 1) & SEVENTH);
  }

  /** Tells whether the rule allows what the win did to his lives. */
  win(isBoss: boolean, earned: boolean | undefined, source: Source): boolean {
    if (isBoss) this.bosses++;
    else this.enemies++;
    const leastMisses = this.best().misses;
    let hasMissed = false;
    for (const counter of this.counters) {
      if (counter.win(isBoss, earned)) continue;
      hasMissed = true;
      counter.misses++;
      counter.doubt();
      if (counter.way.cause) continue;
      counter.firstMiss ??= {
        sighting: this.notes.ledger.sightingAt(source, () => this.told(earned)),
        earned: !!earned,
      };
    }
    if (hasMissed) this.counters = this.counters.filter(({ way, misses }) => !way.cause || misses === 0);
    const isAllowed = this.best().misses === leastMisses;
    if (earned || !isAllowed) this.notes.exercised.seven++;
    if (earned) {
      this.livesEarned++;
      this.enemies = this.bosses = 0;
    }
    return isAllowed;
  }

  lose(died: boolean): void {
    for (const counter of this.counters) {
      if (died ? !counter.way.survivesDeath : counter.way.restartsOnLoss) counter.wins = NO_WINS;
    }
    if (died) this.enemies = this.bosses = 0;
  }

  changeLevel(): void {
    for (const counter of this.counters) if (counter.way.restartsOnLevel) counter.wins = NO_WINS;
  }

  /** A win or a death may have gone unseen. */
  doubt(): void {
    for (const counter of this.counters) counter.doubt();
  }

  end(source: Source): void {
    const { ledger, points } = this.notes;
    const { firstMiss, misses, countsBosses, way } = this.best();
    if (!firstMiss) {
      const isSettled = this.lawful.every((other) => other.misses > 0 || other.countsBosses === countsBosses);
      if (way.afterSeventh) points.vote('seven', 'once', source);
      else if (isSettled) points.vote('seven', countsBosses ? 'bosses' : 'regulars', source);
      return;
    }
    const fitting = new Set(this.counters.map((counter) => counter.way.cause).filter((cause) => cause !== undefined));
    const [named] = this.livesEarned > 0 && fitting.size === 1 ? fitting : [];
    ledger.noteEarlier(named ?? (firstMiss.earned ? 'seven-early' : 'seven-no-life'), firstMiss.sighting, misses);
  }

  /** The lawful way with the fewest misses, and of those the one that held longest. */
  private best(): Counter {
    let best = this.lawful[0];
    for (const counter of this.lawful) {
      const isLater = (counter.firstMiss?.sighting.move ?? 0) > (best.firstMiss?.sighting.move ?? 0);
      if (counter.misses < best.misses || (counter.misses === best.misses && isLater)) best = counter;
    }
    return best;
  }

  private told(earned: boolean | undefined): string {
    const bosses = this.bosses > 0 ? ` and ${counted(this.bosses, 'boss', 'bosses')}` : '';
    const beaten = `he has now beaten ${counted(this.enemies, 'enemy', 'enemies')}${bosses}`;
    return `${beaten} since his last death or seventh, and gains ${earned ? 'a' : 'no'} life`;
  }
}
