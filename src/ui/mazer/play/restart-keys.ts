import type { App } from '../../app';

/** A player who has given R another job, and bound nothing in its place, still needs a way to retry. */
export const restartKeys = ({ config }: App): readonly string[] =>
  config.keys.restart.length > 0 ? config.keys.restart : ['ctrl-r'];
