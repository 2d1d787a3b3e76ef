import { InputError } from '../../core/input-error';
import { CONTROL_CHARACTERS } from '../../core/text';
import { graphemes } from '../../core/text-cells';

/** What a run with no name is shown under. */
export const NO_NAME = 'Anonymous';
export const LONGEST_NAME = 60;

/** Anything but spaces, accents on nothing, joiners, fillers and the blank Braille pattern. */
const VISIBLE = /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** One line's worth of name: no control characters, and single spaces. It is `''` if nothing of it would show. */
export function tidyName(name: string): string {
  const tidy = name.replace(/\s/g, ' ').replace(CONTROL_CHARACTERS, '').replace(/ +/g, ' ').trim();
  return VISIBLE.test(tidy) ? tidy : '';
}

/** The name in what somebody typed. */
export function readName(text: string): string {
  const name = tidyName(text);
  if (name !== '' && graphemes(name).length <= LONGEST_NAME) return name;
  throw new InputError(`Use a name of 1 to ${LONGEST_NAME} characters.`);
}

/** A player is a name, in any letter case. Stored files are found by this, so it must never change. */
export const playerKey = (name: string): string => name.normalize('NFC').toLowerCase();

export const isSamePlayer = (one: string | undefined, other: string | undefined): boolean =>
  one !== undefined && other !== undefined && playerKey(one) === playerKey(other);
