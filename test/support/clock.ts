/** A clock that moves only when told to. */
export class FakeClock {
  time = 0;
  timers = [];

  now() {
    return this.time;
  }

  after(delay, action) {
    const timer = { due: this.time + delay, action };
    this.timers.push(timer);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  advance(milliseconds) {
    const end = this.time + milliseconds;
    for (;;) {
      const [next] = this.timers.sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.timers.shift();
      this.time = Math.max(this.time, next.due);
      next.action();
    }
    this.time = end;
  }
}
