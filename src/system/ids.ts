import { createHash } from 'node:crypto';

/** Letters and digits that no other writer is likely to have chosen. */
export const uniqueWord = (): string => Math.random().toString(36).slice(2);

/** For a file that is hidden until it is whole. */
export const temporaryName = (): string => `.mazer-${process.pid}-${uniqueWord()}.tmp`;

/** A seed for when the user gave none: short enough to read off the screen and type again. */
export const freshSeed = (): string => String(100_000 + Math.floor(Math.random() * 900_000));

/** Twelve hex digits that stand for a text. */
export const fingerprint = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);
