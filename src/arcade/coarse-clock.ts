import type { Clock } from '../core/tick-loop';

/** Half a tick is a multiple of it at every speed, so a run's beat stays even. */
const STEP_MILLISECONDS = 10;

/** Gathers the timers that are due at about the same time. Waking up for each costs more than most ticks do. */
export function coarseClock(clock: Clock, onError: (error: unknown) => void): Clock {
  const steps = new Map<number, { readonly actions: Set<() => void>; readonly cancel: () => void }>();
  const run = (step: number) => {
    const actions = steps.get(step)?.actions ?? [];
    steps.delete(step);
    for (const action of actions) {
      try {
        action();
      } catch (error) {
        onError(error);
      }
    }
  };
  return {
    now: () => clock.now(),
    after(delay, action) {
      const now = clock.now();
      const step = Math.ceil((now + Math.max(0, delay)) / STEP_MILLISECONDS);
      const timer = steps.get(step) ?? {
        actions: new Set(),
        cancel: clock.after(step * STEP_MILLISECONDS - now, () => run(step)),
      };
      const own = () => action();
      steps.set(step, timer);
      timer.actions.add(own);
      return () => {
        timer.actions.delete(own);
        if (timer.actions.size > 0 || steps.get(step) !== timer) return;
        timer.cancel();
        steps.delete(step);
      };
    },
  };
}
