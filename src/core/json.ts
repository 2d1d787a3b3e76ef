import { CONTROL_CHARACTERS } from './text';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** The object that a text holds, or `undefined` if it holds anything else. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return undefined;
  }
}

/** One line of JSON. It escapes the controls that `JSON.stringify` leaves, so that it is safe on a terminal too. */
export const jsonLine = (value: unknown): string =>
  JSON.stringify(value).replace(
    CONTROL_CHARACTERS,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
