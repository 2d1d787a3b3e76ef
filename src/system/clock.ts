import type { Clock } from '../core/tick-loop';

export const systemClock: Clock = {
  now: () => process.uptime() * 1000,
  after(delay, action) {
    const timer = setTimeout(action, Math.max(0, Math.round(delay)));
    return () => clearTimeout(timer);
  },
};
