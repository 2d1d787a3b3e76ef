import type { LaggedRun } from '../../../mazer/race/lagged-run';
import { halfTickMilliseconds } from '../../../mazer/race/time';
import type { Speed } from '../../../mazer/rules/rules';
import type { App } from '../../app';

/** Tells a run which of its frames a remote player has seen. */
export class FrameReceipts {
  private askedAt: number | undefined;

  /** `onChange` is called when a receipt has let a crash or an ending through. */
  constructor(
    private readonly app: App,
    private readonly run: LaggedRun,
    private readonly speed: Speed,
    private readonly onChange: () => void,
  ) {}

  /** Call before each drawing of the run. */
  ask(): void {
    const { app, run } = this;
    const time = run.elapsed;
    if (time === this.askedAt || run.replay) return;
    this.askedAt = time;
    const see = run.frameDrawn();
    app.host.display.whenSeen?.(() => {
      const [rewinds, hadEnded] = [run.rewinds, run.replay !== undefined];
      see(app.host.clock.now(), halfTickMilliseconds(this.speed));
      if (run.rewinds !== rewinds || (run.replay && !hadEnded)) this.onChange();
    });
  }
}
