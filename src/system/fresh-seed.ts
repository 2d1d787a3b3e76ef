/** A seed for when the user gave none: short enough to read off the screen and type again. */
export const freshSeed = (): string => String(100_000 + Math.floor(Math.random() * 900_000));
