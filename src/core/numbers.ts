export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The remainder, never negative: for going round a torus or a menu. */
export const wrapped = (value: number, length: number): number => ((value % length) + length) % length;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
