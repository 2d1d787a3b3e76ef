/** A copy to keep. A slice of a string holds the whole of that string in memory, here a large piece of the log. */
export const detached = (text: string): string => ` ${text}`.slice(1);
