import type { Clock } from '../core/tick-loop';

export const systemClock: Clock = {
  now: () => process.uptime() * 1000,
  after(delay, action) {
    const timer = setTimeout(action, Math.max(0, Math.round(delay)));
    return () => clearTimeout(timer);
  },
};

/** The date where the user is, as YYYY-MM-DD. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const pause = (milliseconds: number): Promise<void> => new Promise((wake) => setTimeout(wake, milliseconds));
