import { printable } from './text';

/** Lines and columns count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

/** `file:line:column: message`, leaving out what is not known. Safe to print, whatever the file or message holds. */
export function located({ file, line, column }: Place, message: string): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return printable(place ? `${place}: ${message}` : message);
}

/** A fault that the user can mend. It is shown as one line, never as a stack trace. */
export class InputError extends Error {
  constructor(
    readonly reason: string,
    readonly place: Place = {},
  ) {
    super(located(place, reason));
  }
}

/** The result of `action`, or the `InputError` that it threw. Any other error is a bug and goes on up. */
export function attempt<T>(action: () => T): T | InputError {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The `InputError` that a task ends with, if any. */
export async function failureOf(task: () => Promise<unknown>): Promise<InputError | undefined> {
  try {
    await task();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
