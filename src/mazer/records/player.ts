/** What a run with no name is shown under. */
export const NO_NAME = 'Anonymous';

/** A player is a name, in any letter case. Stored files are found by this, so it must never change. */
export const playerKey = (name: string): string => name.normalize('NFC').toLowerCase();

export const isSamePlayer = (one: string | undefined, other: string | undefined): boolean =>
  one !== undefined && other !== undefined && playerKey(one) === playerKey(other);
