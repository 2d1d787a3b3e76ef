import { InputError } from '../../core/input-error';

/** The `InputError` that a write ends with, if any. Any other error is a bug and goes on up. */
export async function failureOf(write: () => Promise<void>): Promise<InputError | undefined> {
  try {
    await write();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
