import { LaggedRun } from '../../src/mazer/race/lagged-run';

/** So long that no key counts as held. */
const TICK = 1e7;

/** A run at the far end of a link. Time is in ticks, by the player's screen, where frame n appears at n. */
export class SlowLink {
  constructor(course, roundTrip) {
    this.run = new LaggedRun(course, 5);
    this.roundTrip = roundTrip;
    this.underWay = [];
    this.sendReceipt();
    // The board waits for the first key, so the first frame has been answered by then.
    this.underWay.shift().arrive(roundTrip * TICK);
  }

  press(direction, at) {
    this.send(at, (now) => this.run.steer(direction, now));
  }

  dash(at) {
    this.send(at, (now) => this.run.dash(now));
  }

  /** The game as the far end draws it at a time. */
  frameAt(time) {
    const { run, underWay } = this;
    while (run.elapsed < 2 * time) {
      const next = (run.elapsed + 1) / 2;
      underWay.sort((one, other) => one.at - other.at);
      while (underWay[0]?.at < next) underWay[0].arrive(underWay.shift().at * TICK);
      if (run.advance(next * TICK)) this.sendReceipt();
    }
    return run.game;
  }

  sendReceipt() {
    const see = this.run.frameDrawn();
    this.send(this.run.elapsed / 2 - 1e-9, (now) => see(now, TICK / 2));
  }

  send(at, arrive) {
    this.underWay.push({ at: at + this.roundTrip, arrive });
  }
}
