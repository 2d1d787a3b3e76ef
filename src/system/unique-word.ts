/** Letters and digits that no other writer is likely to have chosen. */
export const uniqueWord = (): string => Math.random().toString(36).slice(2);

/** For a file that is hidden until it is whole. */
export const temporaryName = (): string => `.mazer-${process.pid}-${uniqueWord()}.tmp`;
