/** Twelve hex digits that stand for a text. `crypto` is loaded only here, to keep it out of start-up. */
export const fingerprint = (text: string): string =>
  process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex').slice(0, 12);
