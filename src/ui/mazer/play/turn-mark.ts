import type { Input } from '../../../mazer/rules/game';

/** What the head shows while a turn waits for its tick. */
export const turnMark = (input: Input): string => '▲▼◄►■'[input];
