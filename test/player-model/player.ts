import { Random } from '../../src/core/random';
import { Steering } from '../../src/mazer/race/run';
import { MazerGame, STOP } from '../../src/mazer/rules/game';
import { STANDARD_RULES, TICK_MILLISECONDS } from '../../src/mazer/rules/rules';
import { FOOD } from '../../src/mazer/rules/tiles';
import { planOf } from './plan';
import { SlowLink } from './slow-link';

/** The standard deviation of a key press from the moment that was meant, in milliseconds. */
const JITTER = 60;
/** From seeing a mistake to the first key that mends it. */
const MENDING = { least: 150, most: 300 };
/** Ticks ahead of time at which a turn is decided, so that its key can also come early. */
const FORESIGHT = 3;
/** From a turn's key to the dash's, at the least, in milliseconds. */
const FINGER = 80;

/** Who dashes does so on each straight of so many cells or more. Practice steadies the hands. */
export const HANDS = {
  walking: { jitter: JITTER, leastDash: Infinity },
  firstTry: { jitter: JITTER, leastDash: 6 },
  practised: { jitter: JITTER / 2, leastDash: 2 },
};

const uniform = (random) => (random.below(2 ** 30) + 0.5) / 2 ** 30;
const gaussian = (random) => Math.sqrt(-2 * Math.log(uniform(random))) * Math.cos(2 * Math.PI * uniform(random));

/** Follows a plan with unsteady hands. Time is counted in ticks: tick n takes the keys pressed before n. */
class Player {
  constructor(game, plan, tickMilliseconds, random, hands = HANDS.walking) {
    Object.assign(this, { game, plan, tickMilliseconds, random, hands });
    this.rethink(0);
  }

  /** Drops all that was meant, and starts from where the snake is. */
  rethink(readyAt) {
    const { head, heading, ticks } = this.game;
    this.readyAt = readyAt;
    this.mendsAt = Infinity;
    this.presses = [];
    this.meansToDash ??= false;
    /** The head and its heading after each tick from now, if all goes as meant. */
    this.expected = [];
    this.last = { head, heading, ticks };
  }

  expect(head, heading) {
    this.last = { head, heading, ticks: this.last.ticks + 1 };
    this.expected.push(this.last);
  }

  thinkAhead() {
    const isEaten = (piece) =>
      this.game.board.cells[piece] !== FOOD || this.expected.some(({ head }) => head === piece);
    while (this.expected.length < FORESIGHT) {
      const { head, heading, ticks } = this.last;
      const step = this.plan.next(head, heading, isEaten);
      if (!step) return;
      if (step.direction !== heading) {
        // The aim is the middle of the tick. Keys cannot overtake each other, or the thought behind them.
        const length = this.tickMilliseconds / (this.meansToDash ? 2 : 1);
        const meant = ticks + 0.5 + (this.hands.jitter * gaussian(this.random)) / length;
        this.readyAt = Math.max(this.readyAt, heading === STOP ? ticks : meant);
        this.presses.push({ direction: step.direction, at: this.readyAt });
        this.meansToDash = this.isLongStraight(step, isEaten);
        if (this.meansToDash) {
          this.readyAt += FINGER / length;
          this.presses.push({ at: this.readyAt });
        }
      }
      this.expect(step.next, step.direction);
    }
  }

  isLongStraight(first, isEaten) {
    const cells = [];
    for (let step = first; step?.direction === first.direction && this.hands.leastDash < Infinity; ) {
      if (cells.push(step.next) >= this.hands.leastDash) return true;
      step = this.plan.next(step.next, step.direction, (piece) => isEaten(piece) || cells.includes(piece));
    }
    return false;
  }

  /** Plays until the game ends, or the player is shut out. The keys also go down `link`, if there is one. */
  play(link) {
    const { game, random } = this;
    const steering = new Steering();
    /** Over a link, the screen shows a key's effect only after a round trip, and no mistake can be seen before. */
    let shownAt = 0;
    const pressUntil = (time) => {
      while (this.presses[0]?.at < time) {
        const { direction, at } = this.presses.shift();
        if (direction === undefined) steering.dash(game.heading);
        else steering.press(direction, game.heading, 0);
        link?.press(direction, Math.max(at, game.ticks));
        shownAt = at + (link?.roundTrip ?? 0);
      }
    };
    while (!game.ending) {
      if (this.mendsAt < game.ticks + 1) this.rethink(this.mendsAt);
      this.thinkAhead();
      if (this.expected.length === 0 && this.mendsAt === Infinity) return;
      pressUntil(game.ticks + 0.5);
      const { isDashing } = steering;
      pressUntil(game.ticks + 1);
      game.step(steering.take(), isDashing);
      if (game.heading === STOP) steering.isDashing = false;
      const meant = this.expected.shift();
      if (this.mendsAt < Infinity || (meant.head === game.head && meant.heading === game.heading)) continue;
      // Until the mistake is mended, the hands go on with what they meant to do.
      const mending = MENDING.least + (MENDING.most - MENDING.least) * uniform(random);
      this.mendsAt = Math.max(game.ticks, shownAt) + mending / this.tickMilliseconds;
    }
  }
}

/**
 * How the model fares on a map at normal difficulty: the share of games cleared at each speed, and the map's
 * `hardness`, which is the lives lost in one game at normal speed and one at fast, on average.
 */
export function rate(map, parRoute, games) {
  const plan = planOf(map, parRoute);
  const rules = STANDARD_RULES.normal;
  let livesLost = 0;
  const [normal, fast] = ['normal', 'fast'].map((speed) => {
    let cleared = 0;
    for (let seed = 0; seed < games; seed++) {
      const game = new MazerGame(map, rules);
      new Player(game, plan, TICK_MILLISECONDS[speed], new Random(`${speed} ${seed}`)).play();
      cleared += Number(game.ending === 'cleared');
      livesLost += rules.lives - game.lives;
    }
    return cleared / games;
  });
  return { normal, fast, hardness: livesLost / games };
}

/** The time of each game at normal difficulty and speed, in half ticks, or `Infinity` for one that is lost. */
export function timesOf(map, route, games, hands) {
  const plan = planOf(map, route);
  return Array.from({ length: games }, (_, seed) => {
    const game = new MazerGame(map, STANDARD_RULES.normal);
    new Player(game, plan, TICK_MILLISECONDS.normal, new Random(`dash ${seed}`), hands).play();
    return game.ending === 'cleared' ? game.time : Infinity;
  });
}

/** The share of games that the model clears at normal difficulty, over a link with this round trip. */
export function rateOverLink(map, parRoute, games, speed, roundTrip) {
  const plan = planOf(map, parRoute);
  const course = { name: '', board: map, difficulty: 'normal', rules: STANDARD_RULES.normal };
  let cleared = 0;
  for (let seed = 0; seed < games; seed++) {
    const game = new MazerGame(map, course.rules);
    const link = new SlowLink(course, roundTrip / TICK_MILLISECONDS[speed]);
    new Player(game, plan, TICK_MILLISECONDS[speed], new Random(`${speed} ${seed}`)).play(link);
    cleared += Number(link.frameAt(game.ticks + 4).ending === 'cleared');
  }
  return cleared / games;
}
